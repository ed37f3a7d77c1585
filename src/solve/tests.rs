mod boards;
mod family;
mod figures;
mod methods;
