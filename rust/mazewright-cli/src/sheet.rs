use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use mazewright::limits::MAX_PIXELS;
use mazewright::{Generator, Grid, Picture, Point, Rect};

use crate::output;
use crate::range::Range;
use crate::seeds::Seeds;

const PAPER: [u8; 4] = [0x16, 0x13, 0x1f, 255];
const INK: [u8; 4] = [0xe6, 0xdf, 0xcf, 255];
const MARGIN: i32 = 12;
/// Pixels to a dot of a digit.
const DOT: i32 = 3;
const CAPTION: i32 = 7 * DOT;
/// The digits and the minus sign, 3×5 dots each, an octal digit to a row.
const DIGITS: [u32; 11] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
    0o00700,
];

#[derive(Args)]
#[command(next_help_heading = "Sheet")]
pub struct Options {
    /// The seeds to draw, both ends included [default: 12 from --seed on]
    #[arg(long, value_name = "FIRST..LAST", allow_hyphen_values = true)]
    seeds: Option<Range<i64>>,
    /// The PNG file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Pixels a tile
    #[arg(long, value_name = "N", default_value_t = 7, allow_negative_numbers = true)]
    scale: i32,
}

pub fn run(generator: &mut dyn Generator, options: &Options) -> Result<()> {
    let ending = output::ending(Some(&options.out));
    ensure!(ending.is_none_or(|ending| ending == "png"), "out: a sheet is a .png file");
    let seeds = Seeds::new(options.seeds, generator.common_mut().seed, 12, 10_000)?;
    let mut pictures = Vec::new();
    let mut slot = Point::default();
    seeds.each_level(generator, |level| {
        let picture = level.to_picture(options.scale)?;
        let caption = level.seed.to_string();
        slot.x = slot.x.max(picture.width().max(caption.len() as i32 * 4 * DOT) + MARGIN);
        slot.y = slot.y.max(picture.height() + CAPTION + MARGIN);
        let pixels = i64::from(slot.x) * i64::from(slot.y) * seeds.count as i64;
        ensure!(
            pixels <= MAX_PIXELS,
            "seeds and scale: the sheet would be past the limit of {MAX_PIXELS} pixels"
        );
        pictures.push((caption, picture));
        Ok(())
    })?;

    let columns = (seeds.count - 1).isqrt() as i32 + 1;
    let slots = Rect::new(0, 0, columns, seeds.count.div_ceil(columns as u64) as i32);
    let mut sheet = Grid::new(slots.width * slot.x + MARGIN, slots.height * slot.y + MARGIN, PAPER);
    for (place, (caption, picture)) in slots.points().zip(&pictures) {
        let corner = Point::new(place.x * slot.x + MARGIN, place.y * slot.y + MARGIN);
        draw_number(&mut sheet, corner, caption);
        for at in picture.bounds().points().filter(|&at| picture[at][3] > 0) {
            sheet[corner + Point::new(0, CAPTION) + at] = picture[at];
        }
    }
    output::write_png(Some(&options.out), &sheet)
}

fn draw_number(sheet: &mut Picture, corner: Point, number: &str) {
    for (place, sign) in (0..).zip(number.chars()) {
        let dots = DIGITS[sign.to_digit(10).unwrap_or(10) as usize];
        for dot in
            Rect::new(0, 0, 3, 5).points().filter(|dot| dots >> (14 - 3 * dot.y - dot.x) & 1 == 1)
        {
            sheet.fill(Rect::square(corner + (dot + Point::new(4 * place, 0)) * DOT, DOT), INK);
        }
    }
}
