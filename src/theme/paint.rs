//! A colour on the screen, and a theme's set of them.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Paint(pub [u8; 4]);

impl Paint {
    pub const BLACK: Paint = Paint::grey(0);
    pub const WHITE: Paint = Paint::grey(255);

    pub const fn grey(level: u8) -> Paint {
        Paint([level, level, level, 255])
    }

    /// Black or white, whichever stands out from a grey.
    pub const fn against_grey(level: u8) -> Paint {
        Paint::grey(if level < 128 { 255 } else { 0 })
    }

    /// `#rrggbb` or `#rgb`, with or without the `#`.
    pub fn from_hex(text: &str) -> Option<Paint> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        let value = u32::from_str_radix(digits, 16).ok()?;
        let [red, green, blue] = match digits.len() {
            6 => [16, 8, 0].map(|shift| (value >> shift) as u8),
            3 => [8, 4, 0].map(|shift| (value >> shift & 15) as u8 * 17),
            _ => return None,
        };
        Some(Paint([red, green, blue, 255]))
    }

    /// The same hue at `percent` of its brightness.
    pub fn shade(self, percent: u16) -> Paint {
        let [red, green, blue, opacity] = self.0;
        let dim = |channel: u8| (u16::from(channel) * percent / 100) as u8;
        Paint([dim(red), dim(green), dim(blue), opacity])
    }

    pub const fn with_opacity(mut self, opacity: u8) -> Paint {
        self.0[3] = opacity;
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Palette {
    pub ink: Paint,
    pub text: Paint,
    pub dim: Paint,
    pub accent: Paint,
    pub button_text: Paint,
    pub green: Paint,
    pub red: Paint,
    pub ripple: Paint,
    pub score: Paint,
    pub line: Paint,
    pub rim: Paint,
    /// For 10, 20, 30, 50 and 100 points.
    pub targets: [Paint; 5],
    pub players: [Paint; 4],
}

impl Palette {
    /// A penalty hole is as dark as ink.
    pub fn target(&self, value: i32) -> Paint {
        let index = [10, 20, 30, 50, 100].iter().rposition(|&v| v <= value);
        index.map_or(self.ink, |index| self.targets[index])
    }

    pub(super) fn named(&mut self, name: &str) -> Option<&mut Paint> {
        Some(match name {
            "ink" => &mut self.ink,
            "text" => &mut self.text,
            "dim" => &mut self.dim,
            "accent" => &mut self.accent,
            "button-text" => &mut self.button_text,
            "green" => &mut self.green,
            "red" => &mut self.red,
            "ripple" => &mut self.ripple,
            "score" => &mut self.score,
            "line" => &mut self.line,
            "rim" => &mut self.rim,
            "target-10" => &mut self.targets[0],
            "target-20" => &mut self.targets[1],
            "target-30" => &mut self.targets[2],
            "target-50" => &mut self.targets[3],
            "target-100" => &mut self.targets[4],
            "player-1" => &mut self.players[0],
            "player-2" => &mut self.players[1],
            "player-3" => &mut self.players[2],
            "player-4" => &mut self.players[3],
            _ => return None,
        })
    }
}
