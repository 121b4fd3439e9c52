//! The functions that the page provides. Those with more than a number to say queue their
//! answers, to be collected with [`receive`].

use std::marker::PhantomData;

/// A string as the page reads it: an address and a length.
#[repr(C)]
pub struct Text<'a>(*const u8, usize, PhantomData<&'a str>);

impl Text<'_> {
    pub fn of(text: &str) -> Text<'_> {
        Text(text.as_ptr(), text.len(), PhantomData)
    }
}

#[link(wasm_import_module = "hoppski")]
unsafe extern "C" {
    /// Negative when nothing is queued.
    safe fn answer_length() -> isize;
    fn take_answer(buffer: *mut u8);

    pub safe fn query();
    pub safe fn address();
    pub safe fn escape(value: &Text);
    pub safe fn set_address(query: &Text, depth: usize);
    pub safe fn announce(status: &Text);
    pub safe fn copy(text: &Text) -> bool;
    pub safe fn toggle_fullscreen();
    pub safe fn prefers_reduced_motion() -> bool;
    pub safe fn wake_audio();
    pub fn play(samples: *const f32, count: usize, rate: u32);

    pub safe fn read_save();
    pub safe fn write_save(text: &Text) -> bool;
    pub safe fn copy_save_aside();
    pub safe fn read_unstored();
    pub safe fn is_in_frame() -> bool;
    pub safe fn erases_storage() -> bool;
    pub safe fn protect_storage();
    pub safe fn download(name: &Text, text: &Text);
    pub safe fn pick_progress();
    pub safe fn next_progress() -> bool;

    pub safe fn limit_files(bytes: u32, pixels: u32);
    pub safe fn want_file(stem: &Text, longest_side: u32);
    pub safe fn list_themes();
    pub safe fn read_theme(id: &Text);
    pub safe fn next_theme() -> bool;
    pub safe fn pick_theme();
    pub safe fn keep_theme();
    pub safe fn theme_was_lost() -> bool;
    pub safe fn remove_theme(id: &Text);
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
