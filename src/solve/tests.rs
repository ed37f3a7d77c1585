mod boards;
mod figures;
mod methods;
