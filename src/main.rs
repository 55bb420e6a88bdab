// A request makes a few dozen small allocations, and this is quicker at those.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    number_baseball::internal::run()
}
