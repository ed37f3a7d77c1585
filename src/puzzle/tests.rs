mod boards;
mod geometry;
mod symmetry;
