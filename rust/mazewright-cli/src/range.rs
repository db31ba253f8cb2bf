use std::fmt::Display;
use std::str::FromStr;

/// `N` or `FIRST..LAST` on the command line, with both ends included.
#[derive(Clone, Copy)]
pub struct Range<T> {
    pub first: T,
    pub last: T,
}

impl<T: FromStr + PartialOrd + Display> FromStr for Range<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number =
            |text: &str| text.trim().parse::<T>().map_err(|_| "write N or MIN..MAX".to_owned());
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let (first, last) = (number(first)?, number(last.trim_start_matches('='))?);
        if first > last {
            return Err(format!("the range is reversed; write {last}..{first}"));
        }
        Ok(Self { first, last })
    }
}
