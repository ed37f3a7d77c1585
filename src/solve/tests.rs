mod figures;
mod methods;
