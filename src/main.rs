fn main() -> std::process::ExitCode {
    number_baseball::internal::run()
}
