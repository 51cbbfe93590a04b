fn main() {
    knightfold::run_page();
}
