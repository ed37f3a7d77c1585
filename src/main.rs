//! The `lampwright` command.

/// Typst makes millions of small allocations, on several threads.
#[cfg(all(feature = "pdf", not(target_family = "wasm")))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    lampwright::run_command_line()
}

/// As WebAssembly, the program is the studio's engine, and waits for a browser's worker to call it.
#[cfg(target_family = "wasm")]
fn main() {}

#[cfg(all(feature = "pdf", target_family = "wasm"))]
mod worker {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = postMessage)]
        fn tell_the_page(line: &str);
    }

    #[wasm_bindgen]
    #[derive(Default)]
    pub struct Engine(lampwright::StudioEngine);

    #[wasm_bindgen]
    impl Engine {
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self::default()
        }

        pub fn answer(&mut self, request: &str) -> String {
            self.0.answer(request, &tell_the_page)
        }
    }
}
