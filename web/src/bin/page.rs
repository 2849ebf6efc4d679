fn main() {
    endpoints_web::start();
}
