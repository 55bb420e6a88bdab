//! The binary. `command/` has all that it does.

// A request makes a few dozen small allocations, and mimalloc is quicker at those than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    number_baseball::internal::run()
}
