use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Red, green and blue, written as `#rrggbb`.
///
/// ```
/// use mazewright::Color;
///
/// assert_eq!("#FF8800".parse(), Ok(Color::hex(0xff8800)));
/// assert_eq!(Color([255, 136, 0]).to_string(), "#ff8800");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color(pub [u8; 3]);

impl Color {
    /// The colour of a number such as `0xff8800`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour at `permille` thousandths of its brightness.
    pub(crate) fn scaled(self, permille: u32) -> Self {
        Self(self.0.map(|channel| ((u32::from(channel) * permille + 500) / 1000).min(255) as u8))
    }
}

impl FromStr for Color {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        let is_rgb = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let value = u32::from_str_radix(digits, 16).ok().filter(|_| is_rgb);
        value.map(Self::hex).ok_or_else(|| format!("{text:?} is not a colour like \"#8a6f4d\""))
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Color> for String {
    fn from(color: Color) -> Self {
        color.to_string()
    }
}

impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
