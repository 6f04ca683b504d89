//! The console on Windows, where the game is a windowed program and so starts without one.

#![expect(unsafe_code, reason = "the standard library has no console calls")]

use std::ptr;

use windows_sys::{
    Win32::{
        Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, FILE_TYPE_UNKNOWN, GetFileType},
        System::Console::{
            ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
            STD_OUTPUT_HANDLE, SetStdHandle,
        },
        UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
    },
    core::w,
};

/// Joins the console of the shell that started us, if one did.
pub(crate) fn join() {
    // SAFETY: these calls take no pointers, and answer a bad handle with an error.
    unsafe {
        let redirected = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| {
            let handle = GetStdHandle(stream);
            matches!(GetFileType(handle), FILE_TYPE_DISK | FILE_TYPE_PIPE)
                .then_some((stream, handle))
        });
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Joining can point every stream at the console, which would undo `>` and `|`.
        for (stream, handle) in redirected.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
}

/// Shows a message in a box when standard error leads nowhere, as after a double click.
pub(crate) fn show_if_unseen(message: &str) {
    let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
    // SAFETY: both strings end in a zero and outlive the call.
    unsafe {
        if GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN {
            let title = w!("Simple Simon");
            MessageBoxW(ptr::null_mut(), text.as_ptr(), title, MB_ICONERROR);
        }
    }
}
