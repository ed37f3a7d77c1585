mod brute;
mod figures;
mod hints;
mod properties;
