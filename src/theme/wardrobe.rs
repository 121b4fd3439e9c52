//! The themes on offer, and the one in use.

use super::{Art, BUILT_IN, HORIZON, Theme, size_of};
use crate::area::{Area, area};
use crate::platform::{Folder, Image};
use glam::ivec2;

const PREVIEWED: [Art; 4] = [Art::Backdrop, Art::Green, Art::Red, Art::Pads];
const PREVIEW: Area = area(108, HORIZON - 18, 184, 54);

pub struct Choice {
    pub id: String,
    pub name: String,
    /// Just enough of the theme for the picker, once it has been read.
    pub preview: Option<Theme>,
}

pub struct Wardrobe {
    current: Theme,
    choices: Vec<Choice>,
    /// The theme last asked for, which may be unread or broken.
    asked: String,
    waiting: bool,
    revision: u32,
}

impl Wardrobe {
    /// Starts in the theme `id` if it is built in, and otherwise waits for its folder.
    pub fn new(id: &str) -> Wardrobe {
        let built_in = BUILT_IN.contains(&id);
        let mut wardrobe = Wardrobe {
            current: Theme::built_in(if built_in { id } else { BUILT_IN[0] }),
            choices: Vec::new(),
            asked: id.into(),
            waiting: !built_in,
            revision: 0,
        };
        for id in BUILT_IN {
            wardrobe.offer(id);
        }
        wardrobe
    }

    pub fn current(&self) -> &Theme {
        &self.current
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// Changes whenever the pictures do.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether the theme and the pieces in every preview sit on the pixel grid.
    pub fn is_pixel_art(&self) -> bool {
        let mut previews = self
            .choices
            .iter()
            .filter_map(|choice| choice.preview.as_ref());
        self.current.is_pixel_art()
            && previews
                .all(|preview| preview.is_on_grid(Art::Green) && preview.is_on_grid(Art::Red))
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    pub fn offer(&mut self, id: &str) -> &mut Choice {
        let known = self.choices.iter().position(|choice| choice.id == id);
        let index = known.unwrap_or(self.choices.len());
        if known.is_none() {
            self.choices.push(Choice {
                id: id.into(),
                name: "...".into(),
                preview: None,
            });
        }
        &mut self.choices[index]
    }

    pub fn withdraw(&mut self, id: &str) {
        self.choices.retain(|choice| choice.id != id);
        self.revision += 1;
    }

    /// Counted from the last one asked for, so that a broken theme does not block the rest.
    pub fn next_id(&self) -> String {
        let index = self
            .choices
            .iter()
            .position(|choice| choice.id == self.asked);
        self.choices[index.map_or(0, |index| (index + 1) % self.choices.len())]
            .id
            .clone()
    }

    /// Switches at once to a built-in theme. Any other needs its folder read first.
    pub fn choose(&mut self, id: &str) {
        self.asked = id.into();
        self.waiting = !BUILT_IN.contains(&id);
        if !self.waiting {
            // Freed first, so that two themes are never in memory together.
            self.current = Theme::default();
            self.current = Theme::built_in(id);
            self.revision += 1;
        }
    }

    pub fn preview_built_in(&mut self) {
        for choice in &mut self.choices {
            if choice.preview.is_none() && BUILT_IN.contains(&choice.id.as_str()) {
                let theme = Theme::built_in_with(&choice.id, &PREVIEWED);
                choice.preview = Some(preview_of(&theme));
                choice.name = theme.name;
                self.revision += 1;
            }
        }
    }

    /// Takes in a folder that has been read. If it was being waited for, says how that went.
    pub fn receive(&mut self, folder: Folder) -> Option<Result<(), Vec<String>>> {
        let (id, name, is_new) = (folder.id.clone(), folder.name.clone(), folder.is_new);
        let awaited = is_new || (self.waiting && id == self.asked);
        let theme = Theme::from_folder(folder);
        if theme.is_ok() || !is_new {
            let choice = self.offer(&id);
            choice.preview = theme.as_ref().ok().map(preview_of);
            choice.name = theme.as_ref().map_or(name, |theme| theme.name.clone());
            self.revision += 1;
        }
        self.waiting &= !awaited;
        awaited.then(|| {
            self.current = theme?;
            self.asked = id;
            Ok(())
        })
    }
}

fn preview_of(theme: &Theme) -> Theme {
    let mut preview = Theme::default();
    for art in PREVIEWED {
        preview.pictures[art as usize] = theme.picture(art).map(|picture| match art {
            Art::Backdrop => strip_of(picture),
            _ => picture.clone(),
        });
    }
    preview
}

/// The band of a backdrop that the picker shows: around the horizon, or across a photo's middle.
fn strip_of(backdrop: &Image) -> Image {
    let size = size_of(backdrop);
    let from = if size == Art::Backdrop.size() {
        PREVIEW
    } else {
        let height = (size.x * PREVIEW.h / PREVIEW.w).min(size.y);
        Area::around(size / 2, ivec2(height * PREVIEW.w / PREVIEW.h, height))
    };
    let mut bytes = Vec::new();
    for y in 0..PREVIEW.h {
        for x in 0..PREVIEW.w {
            let at = from.corner() + ivec2(x, y) * from.size() / PREVIEW.size();
            bytes.extend(&backdrop.bytes[4 * (at.y * size.x + at.x) as usize..][..4]);
        }
    }
    Image {
        bytes,
        width: PREVIEW.w as u16,
        height: PREVIEW.h as u16,
    }
}
