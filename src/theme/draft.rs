//! A theme that is being made or changed, with every step of the way kept for undoing.

use super::{Art, Kit, Shape, Theme, piece};
use crate::platform::Image;
use std::rc::Rc;

/// A side is 0 for green and 1 for red.
pub enum Edit {
    /// The first goes to `aim`, if there is one.
    Pictures {
        pictures: Vec<Image>,
        aim: Option<Art>,
    },
    Swap,
    Turn(usize),
    Shape(usize, Shape),
    NameSide(usize, String),
    Name(String),
    Scenery(&'static str),
    Clear,
}

pub struct Draft {
    /// The id of the theme that it changes, or `None` for a new one.
    pub origin: Option<String>,
    /// As it would be in play.
    pub theme: Theme,
    /// Oldest first.
    earlier: Vec<Kit>,
}

impl Draft {
    pub(super) fn new(origin: Option<String>, kit: Kit) -> Draft {
        Draft { origin, theme: Theme::from_kit(kit, ""), earlier: Vec::new() }
    }

    pub fn is_changed(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The first piece that it still lacks.
    pub fn missing(&self) -> Option<Art> {
        Art::PIECES.into_iter().find(|&art| !self.theme.kit.has(art))
    }

    /// The kit that it began as.
    pub(super) fn first(&self) -> &Kit {
        self.earlier.first().unwrap_or(&self.theme.kit)
    }

    /// Refuses only a name that `theme.txt` could not hold.
    pub(super) fn edit(&mut self, edit: Edit) -> bool {
        let mut kit = self.theme.kit.clone();
        match edit {
            Edit::Clear => kit = Kit::default(),
            Edit::Pictures { pictures, aim } => place(&mut kit, pictures, aim.or(self.missing())),
            Edit::Swap => swap(&mut kit),
            Edit::Turn(side) => turn(&mut kit, side),
            Edit::Shape(side, shape) => kit.manifest.shapes[side] = Some(shape),
            // A name that is left as it was stays with the side, and does not follow the picture.
            Edit::NameSide(side, name) if name == self.theme.sides[side] => return true,
            Edit::NameSide(side, name) => kit.manifest.sides[side] = Some(name),
            Edit::Name(name) => kit.manifest.name = Some(name),
            Edit::Scenery(base) => {
                kit.manifest.base = Some(base);
                for art in [Art::Backdrop, Art::Foreground, Art::Pads] {
                    kit.pictures[art] = None;
                }
            }
        }
        let is_sound = kit.manifest.can_be_written();
        if is_sound {
            self.step_to(kit);
        }
        is_sound
    }

    pub(super) fn step_to(&mut self, kit: Kit) {
        self.earlier.push(std::mem::replace(&mut self.theme, Theme::from_kit(kit, "")).kit);
    }

    pub(super) fn undo(&mut self) {
        if let Some(kit) = self.earlier.pop() {
            self.theme = Theme::from_kit(kit, "");
        }
    }
}

/// Two pictures fill both sides.
fn place(kit: &mut Kit, pictures: Vec<Image>, aim: Option<Art>) {
    let mut pictures = pictures.into_iter().map(Rc::new);
    if aim == Some(Art::Backdrop) {
        kit.manifest.base = Some(kit.base());
        return kit.pictures[Art::Backdrop] = pictures.next();
    }
    let first = usize::from(aim == Some(Art::Red));
    for (side, picture) in [first, 1 - first].into_iter().zip(pictures) {
        kit.pictures[Art::PIECES[side]] = Some(picture);
        // These were made for the picture that has gone.
        kit.manifest.shapes[side] = None;
        kit.pictures[Art::POSES[side]] = None;
        kit.pictures[Art::SmallSides] = None;
    }
}

/// A name that the player gave follows its picture.
fn swap(kit: &mut Kit) {
    for [green, red] in [Art::PIECES, Art::POSES] {
        let was_green = kit.pictures[green].take();
        kit.pictures[green] = std::mem::replace(&mut kit.pictures[red], was_green);
    }
    kit.pictures[Art::SmallSides] = None;
    kit.manifest.sides.reverse();
    kit.manifest.shapes.reverse();
}

fn turn(kit: &mut Kit, side: usize) {
    for art in [Art::PIECES[side], Art::POSES[side]] {
        let mirrored = kit.pictures[art].as_ref().map(|it| piece::mirrored(it, art.frames()));
        kit.pictures[art] = mirrored.map(Rc::new);
    }
}
