//! What can stand on a square.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Green,
    Red,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Green, Self::Red];

    pub fn other(self) -> Self {
        match self {
            Self::Green => Self::Red,
            Self::Red => Self::Green,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Side(Colour),
    /// Of neither side. Whoever's turn it is may move it, in any direction, and it must end where it began.
    Turtle,
    /// Like a turtle, but too tall to be jumped.
    Heron,
}

impl From<Colour> for Piece {
    fn from(colour: Colour) -> Self {
        Self::Side(colour)
    }
}

impl Piece {
    pub const ALL: [Self; 4] =
        [Self::Side(Colour::Green), Self::Side(Colour::Red), Self::Turtle, Self::Heron];

    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Side(colour) => Some(colour),
            Self::Turtle | Self::Heron => None,
        }
    }

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        match self {
            Self::Side(colour) => colour as usize,
            Self::Turtle => 2,
            Self::Heron => 3,
        }
    }
}
