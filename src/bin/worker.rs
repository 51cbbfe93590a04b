fn main() {
    knightfold::run_worker();
}
