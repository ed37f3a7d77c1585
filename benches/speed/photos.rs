//! Pictures that stand in for a camera's photos.

use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, crop_imm, resize};
use image::{Rgb, RgbImage};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

/// Twelve megapixels.
const SIZE: (u32, u32) = (4000, 3000);
/// Each photo is cut from one scene, this many pixels further along than the last.
const PAN: u32 = 16;

/// Writes `photo-0.jpg` and so on, all different.
pub fn write(folder: &Path, count: u32) {
    let scene = scene(SIZE.0 + PAN * count, SIZE.1);
    (0..count).into_par_iter().for_each(|number| {
        let photo = crop_imm(&scene, PAN * number, 0, SIZE.0, SIZE.1).to_image();
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, 90).encode_image(&photo).expect("a JPEG");
        std::fs::write(folder.join(format!("photo-{number}.jpg")), bytes).expect("room on disk");
    });
}

/// Noise with as much detail at every scale, as foliage has. It stays hard to compress however it is scaled.
fn scene(width: u32, height: u32) -> RgbImage {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut scene = RgbImage::from_pixel(1, 1, Rgb([128; 3]));
    for halvings in (0..10).rev() {
        scene = resize(&scene, width >> halvings, height >> halvings, FilterType::Triangle);
        for value in scene.iter_mut() {
            *value = value.saturating_add_signed(rng.random_range(-24..=24));
        }
    }
    scene
}
