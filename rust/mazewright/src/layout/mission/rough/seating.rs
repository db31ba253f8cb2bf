//! Gives each end of a link a door of its room. Where the side that it wants is full, it takes
//! another, and its corridor bends to make up for that.

use super::turns::Turns;
use crate::Point;
use crate::layout::mission::graph::End;
use crate::layout::mission::wish::{Form, Slot, Wish};
use crate::random::Random;

pub(super) struct Seating {
    pub form: usize,
    pub size: Point,
    /// The ends with their doors, clockwise from the room's top left corner.
    pub doors: Vec<(End, Slot)>,
}

/// Seats the ends of one room, given clockwise, in the form that needs the fewest bends. `None` if
/// no form has enough doors.
pub(super) fn seat(
    wish: &Wish,
    ends: &[End],
    turns: &mut Turns,
    width: i32,
    random: &mut Random,
) -> Option<Seating> {
    let plain = |size| vec![Form::plain(size, width, ends.len())];
    let forms = match wish {
        Wish::Free { most, .. } => &plain(Point::new(*most, *most)),
        Wish::Sized(size) => &plain(*size),
        Wish::Fixed(forms) => forms,
    };
    // Sides count on past a full turn, so that they rise from each end to the next.
    let mut wanted = Vec::new();
    let mut side = ends.first().map_or(0, |&end| turns.sides[end]);
    for &end in ends {
        wanted.push(side);
        side += turns.angles[end];
    }
    let mut order: Vec<usize> = (0..forms.len()).collect();
    random.shuffle(&mut order);
    let fitted = order.into_iter().filter_map(|form| Some((form, fit(&forms[form], &wanted)?)));
    let (index, (_, places)) = fitted.min_by_key(|(_, (bends, _))| *bends)?;

    let form = &forms[index];
    let mut doors = Vec::new();
    for ((&end, wanted), place) in ends.iter().zip(wanted).zip(places) {
        let change = side_at(form, place) - wanted;
        turns.lefts[end] += change;
        turns.lefts[end ^ 1] -= change;
        doors.push((end, place.rem_euclid(form.doors.len() as i32) as usize));
    }
    doors.sort_by_key(|&(_, door)| door);
    let doors = doors.into_iter().map(|(end, door)| (end, form.doors[door])).collect();
    Some(Seating { form: index, size: form.size, doors })
}

/// The side of door number `place`, where both count on round and round the room.
fn side_at(form: &Form, place: i32) -> i32 {
    let count = form.doors.len() as i32;
    form.doors[place.rem_euclid(count) as usize].side as i32 + 4 * place.div_euclid(count)
}

/// Rising door numbers, within one round, whose sides are near `wanted`, and the bends they cost.
fn fit(form: &Form, wanted: &[i32]) -> Option<(i32, Vec<i32>)> {
    let (count, needed) = (form.doors.len() as i32, wanted.len() as i32);
    if needed == 0 {
        return Some((0, Vec::new()));
    }
    let places_from = |first: i32| {
        crate::cancel::check();
        let rest = (1..).zip(&wanted[1..]).scan(first, move |place, (index, &side)| {
            let is_short = |place| side_at(form, place) < side && side_at(form, place + 1) <= side;
            let last = first + count - needed + index;
            *place = (*place + 1..last).find(|&place| !is_short(place)).unwrap_or(last);
            Some(*place)
        });
        [first].into_iter().chain(rest)
    };
    let bends_from = |first| -> i32 {
        places_from(first)
            .zip(wanted)
            .map(|(place, side)| (side_at(form, place) - side).abs())
            .sum()
    };
    let firsts = (-count..2 * count).filter(|_| count >= needed);
    let (bends, first) = firsts.map(|first| (bends_from(first), first)).min()?;
    Some((bends, places_from(first).collect()))
}
