mod brute;
mod choices;
mod figures;
mod hints;
mod properties;
mod switchboards;
