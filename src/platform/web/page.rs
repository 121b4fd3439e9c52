//! The functions that the page provides. Those with more than a number to say queue their
//! answers, to be collected with [`receive`].

use std::future::poll_fn;
use std::marker::PhantomData;
use std::task::Poll;

/// A string or bytes as the page reads it: an address and a length.
#[repr(C)]
pub struct Text<'a>(*const u8, usize, PhantomData<&'a str>);

impl Text<'_> {
    pub fn of(text: &str) -> Text<'_> {
        Text::of_bytes(text.as_bytes())
    }

    pub fn of_bytes(bytes: &[u8]) -> Text<'_> {
        Text(bytes.as_ptr(), bytes.len(), PhantomData)
    }
}

/// Stands for answers that take a while.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Ticket(u32);

#[link(wasm_import_module = "hoppski")]
unsafe extern "C" {
    /// Negative when nothing is queued.
    safe fn answer_length() -> isize;
    fn take_answer(buffer: *mut u8);
    safe fn redeem(ticket: Ticket) -> bool;

    pub safe fn query();
    pub safe fn address();

    pub safe fn set_address(query: &Text, depth: usize);
    pub safe fn announce(status: &Text);
    pub safe fn copy(text: &Text) -> bool;
    pub safe fn can_fill_screen() -> bool;
    pub safe fn toggle_fullscreen();
    pub safe fn prefers_reduced_motion() -> bool;
    pub safe fn wake_audio();
    pub safe fn audio_needs_a_tap() -> bool;
    pub fn play(samples: *const f32, count: usize, rate: u32);

    pub safe fn read_save();
    pub safe fn write_save(text: &Text) -> bool;
    pub safe fn copy_save_aside();
    pub safe fn read_unstored();
    pub safe fn is_in_frame() -> bool;
    pub safe fn erases_storage() -> bool;
    pub safe fn protect_storage();
    pub safe fn download(name: &Text, media_type: &Text, content: &Text);
    pub safe fn pick_progress();
    pub safe fn next_progress() -> bool;

    pub safe fn await_late_pictures() -> Ticket;
    pub safe fn late_picture(path: &Text);

    pub safe fn limit_files(bytes: u32, pixels: u32);
    pub safe fn pick_files() -> Ticket;
    pub safe fn next_drop();
    pub safe fn hold_file(content: &Text) -> u32;
    pub safe fn read_file(number: u32, kind: &Text, longest_side: u32, head: usize) -> Ticket;
    pub safe fn release_file(number: u32);

    pub safe fn encode_png(pixels: &Text, width: u32) -> Ticket;

    pub safe fn list_themes();
    /// Negative when there is no such theme.
    pub safe fn stamp_theme(id: &Text) -> i32;
    pub safe fn read_theme(id: &Text) -> Ticket;
    pub safe fn revise_file(name: &Text, stem: &Text, kind: &Text, content: &Text);
    pub safe fn keep_theme(id: &Text, is_new: bool) -> Ticket;
    pub safe fn replace_theme(id: &Text) -> Ticket;
    pub safe fn remove_theme(id: &Text);
}

/// Ends with the answers queued, or with none if the work failed. The page asks for a frame when they are ready.
pub async fn answered(ticket: Ticket) {
    poll_fn(|_| if redeem(ticket) { Poll::Ready(()) } else { Poll::Pending }).await;
}

pub fn receive() -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(answer_length()).ok()?];
    // SAFETY: the page writes exactly the length that it has just given.
    unsafe { take_answer(bytes.as_mut_ptr()) };
    Some(bytes)
}

pub fn receive_text() -> Option<String> {
    String::from_utf8(receive()?).ok()
}
