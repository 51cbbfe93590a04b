struct Cell { int r, c; };

// It hopes that each mark has a row of its own.
vector<vector<Cell>> cut(const vector<Cell> &marks) {
    vector<vector<Cell>> regions(marks.size());
    for (int i = 0; i < (int)marks.size(); i++)
        for (int c = 0; c < (int)marks.size(); c++) regions[i].push_back({marks[i].r, c});
    return regions;
}
