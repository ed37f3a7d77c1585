//! What a PDF holds once and shows many times: the stamps and the SVG pictures that come up more than once.
//!
//! Typst writes those out again at each place, but it writes a raster image only once. So each gives way to a tiny
//! image that holds its number, and is exported on a page of its own. That page then takes the image's place in the
//! file, as a form. The tags around a stamp stay as they were, and the pages were inspected before.

use lopdf::{Document, Object, ObjectId, Stream, dictionary};
use rustc_hash::FxHashMap;
use typst::foundations::Bytes;
use typst::layout::{Abs, Frame, FrameItem, Point, Size};
use typst::syntax::Span;
use typst::utils::hash128;
use typst::visualize::{Image, ImageKind, PixelEncoding, PixelFormat, RasterImage};
use typst_layout::{Page, PagedDocument};

use super::frames::{changed_document, changed_within, labelled};
use super::repeats::STAMP;

/// The pixels of a stand-in spell this and a number, so that no real picture is taken for one.
const SIGNATURE: &[u8] = b"lampwright's stamp";
/// Typst makes no page smaller than this, in points.
const LEAST_SIDE: f64 = 3.0;
/// A form is cut off at a box, but a stamp may reach past its own. No page is larger than this, in points.
const REACH: i64 = 14_400;

/// A document with stand-ins for its stamps, and one with a page for each of those. `None` if it has none.
pub(super) fn lift(document: &PagedDocument) -> Option<[PagedDocument; 2]> {
    let mut lifter = Lifter::default();
    document.pages().iter().for_each(|page| lifter.count(&page.frame));
    let lighter = changed_document(document, &mut |item| lifter.stand_in(item))?;
    let model = &document.pages()[0];
    let alone = |frame| Page { frame, fill: Default::default(), bleed: Default::default(), ..model.clone() };
    Some([lighter, PagedDocument::new(lifter.stamps.into_iter().map(alone).collect(), Default::default())])
}

#[derive(Default)]
struct Lifter {
    /// How often each thing that could be a stamp comes up, by its hash.
    counts: FxHashMap<u128, usize>,
    stand_ins: FxHashMap<u128, FrameItem>,
    stamps: Vec<Frame>,
}

/// The hash and the size of an item that is a stamp if it repeats.
fn candidate(item: &FrameItem) -> Option<(u128, Size)> {
    match item {
        // Typst takes a description from the image itself.
        FrameItem::Image(image, size, _)
            if matches!(image.kind(), ImageKind::Svg(_)) && image.alt().is_none() =>
        {
            Some((hash128(&(image, size)), *size))
        }
        _ => labelled(item, STAMP).map(|group| (hash128(group), group.frame.size())),
    }
}

impl Lifter {
    fn count(&mut self, frame: &Frame) {
        for (_, item) in frame.items() {
            if let Some((hash, _)) = candidate(item) {
                let count = self.counts.entry(hash).or_default();
                *count += 1;
                if *count > 1 {
                    continue;
                }
            }
            if let FrameItem::Group(group) = item {
                self.count(&group.frame);
            }
        }
    }

    fn stand_in(&mut self, item: &FrameItem) -> Option<FrameItem> {
        let (hash, size) = candidate(item).filter(|(hash, _)| self.counts[hash] > 1)?;
        if !self.stand_ins.contains_key(&hash) {
            let size = size.max(Size::splat(Abs::pt(LEAST_SIDE)));
            let lighter = changed_within(item, &mut |inner| self.stand_in(inner));
            let mut stamp = Frame::hard(size);
            stamp.push(Point::zero(), lighter.unwrap_or_else(|| item.clone()));
            self.stand_ins
                .insert(hash, FrameItem::Image(image_of(self.stamps.len()), size, Span::detached()));
            self.stamps.push(stamp);
        }
        self.stand_ins.get(&hash).cloned()
    }
}

fn image_of(number: usize) -> Image {
    let pixels = [SIGNATURE, &(number as u32).to_be_bytes()].concat();
    let format = PixelFormat { encoding: PixelEncoding::Luma8, width: pixels.len() as u32, height: 1 };
    Image::plain(RasterImage::plain(Bytes::new(pixels), format).expect("there are just so many pixels"))
}

/// The number that an object holds, if it is a stand-in.
fn number_in(object: &Object) -> Option<usize> {
    let stream = object.as_stream().ok()?;
    stream.dict.get(b"Height").and_then(Object::as_i64).ok().filter(|height| *height == 1)?;
    let pixels = stream.get_plain_content().ok()?;
    Some(u32::from_be_bytes(pixels.strip_prefix(SIGNATURE)?.try_into().ok()?) as usize)
}

/// Replaces each stand-in with its page of `stamps`. Both files are those that [`lift`] gave.
pub(super) fn put_back(file: &mut Document, mut stamps: Document) -> lopdf::Result<()> {
    stamps.renumber_objects_with(file.max_id + 1);
    let pages = Vec::from_iter(stamps.page_iter());
    let forms: Vec<_> =
        pages.into_iter().map(|page| into_form(&mut stamps, page)).collect::<Result<_, _>>()?;
    stamps.trailer = dictionary! { "Forms" => Vec::from_iter(forms.iter().copied().map(Object::from)) };
    stamps.prune_objects();
    file.max_id = stamps.max_id;
    file.objects.extend(stamps.objects);
    let forms = Vec::from_iter(
        forms.iter().map(|id| file.objects.remove(id).expect("each page has its own content")),
    );
    for object in file.objects.values_mut() {
        if let Some(form) = number_in(object).and_then(|number| forms.get(number)) {
            *object = form.clone();
        }
    }
    Ok(())
}

/// Turns the content of a page into a form that fills the unit square, as an image does.
fn into_form(stamps: &mut Document, page: ObjectId) -> lopdf::Result<ObjectId> {
    let page = stamps.get_dictionary(page)?.clone();
    let corners = page.get(b"MediaBox")?.as_array()?;
    let [across, up] = [corners[2].as_float()?, corners[3].as_float()?].map(f32::recip);
    let content = page.get(b"Contents")?.as_reference()?;
    let Stream { dict, .. } = stamps.get_object_mut(content)?.as_stream_mut()?;
    dict.extend(&dictionary! {
        "Type" => "XObject",
        "Subtype" => "Form",
        "BBox" => Vec::from([-REACH, -REACH, REACH, REACH].map(Object::from)),
        "Matrix" => Vec::from([across, 0.0, 0.0, up, 0.0, 0.0].map(Object::from)),
        "Resources" => page.get(b"Resources")?.clone(),
    });
    Ok(content)
}
