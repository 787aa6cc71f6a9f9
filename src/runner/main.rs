//! The wasm that web/code/worker.js runs. Only bytes cross, so it needs no generated bindings.

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::cell::RefCell;

    use warpwise_runner::Runner;

    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        safe fn reply(start: *const u8, length: usize);
        safe fn panicked(start: *const u8, length: usize);
    }

    thread_local! {
        static REQUEST: RefCell<Vec<u8>> = RefCell::default();
        static RUNNER: RefCell<Runner> = RefCell::default();
    }

    /// Where the worker is to write a request of this length.
    #[unsafe(no_mangle)]
    extern "C" fn request_buffer(length: usize) -> *mut u8 {
        REQUEST.set(vec![0; length]);
        REQUEST.with_borrow_mut(|request| request.as_mut_ptr())
    }

    #[unsafe(no_mangle)]
    extern "C" fn answer() {
        std::panic::set_hook(Box::new(|panic| {
            let message = panic.to_string();
            panicked(message.as_ptr(), message.len());
        }));
        let request =
            postcard::from_bytes(&REQUEST.take()).expect("the page was built with these same types");
        let answer = RUNNER.with_borrow_mut(|runner| runner.answer(request));
        let bytes = postcard::to_allocvec(&answer).expect("a reply is plain data");
        reply(bytes.as_ptr(), bytes.len());
    }
}

fn main() -> std::process::ExitCode {
    eprintln!("This runs in the app's worker. On the command line, use `bank run`.");
    std::process::ExitCode::FAILURE
}
