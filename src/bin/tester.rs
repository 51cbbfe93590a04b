fn main() {
    knightfold::start_tester();
}
