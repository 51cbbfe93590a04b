//! The empty function that the editor starts with, as the judges give it.

use crate::reading::fields::Kind::{self, Gap, Knight, Lockers, Partition};
use crate::tester::source::CodeLanguage::{self, C, Cpp, Java, JavaScript, Python};

pub fn starter(kind: Kind, language: CodeLanguage) -> String {
    let head = head(kind, language);
    match language {
        Python => format!("class Solution:\n    def {head}:\n        pass\n"),
        JavaScript => format!("function {head} {{\n    \n}}\n"),
        C => format!("{head} {{\n    \n}}\n"),
        Cpp => format!("class Solution {{\npublic:\n    {head} {{\n        \n    }}\n}};\n"),
        Java => format!("class Solution {{\n    public {head} {{\n        \n    }}\n}}\n"),
    }
}

fn head(kind: Kind, language: CodeLanguage) -> &'static str {
    match (kind, language) {
        (Knight, Python) => "knightProbability(self, n: int, k: int, row: int, column: int) -> float",
        (Knight, JavaScript) => "knightProbability(n, k, row, column)",
        (Knight, C | Cpp | Java) => "double knightProbability(int n, int k, int row, int column)",
        (Lockers, Python) => "maxProfit(self, inventory: List[int], orders: int) -> int",
        (Lockers, JavaScript) => "maxProfit(inventory, orders)",
        (Lockers, C) => "int maxProfit(int* inventory, int inventorySize, int orders)",
        (Lockers, Cpp) => "int maxProfit(vector<int>& inventory, int orders)",
        (Lockers, Java) => "int maxProfit(int[] inventory, int orders)",
        (Gap, Python) => "maxDifference(self, values: List[int], k: int) -> int",
        (Gap, JavaScript) => "maxDifference(values, k)",
        (Gap, C) => "int maxDifference(int* values, int count, int k)",
        (Gap, Cpp) => "int maxDifference(vector<int>& values, int k)",
        (Gap, Java) => "int maxDifference(int[] values, int k)",
        (Partition, Python) => "partition(self, marks: List[Tuple[int, int]])",
        (Partition, JavaScript) => "partition(marks)",
        // A function in C cannot return lists of cells simply, so the program reads and prints.
        (Partition, C) => "int main(void)",
        (Partition, Cpp) => "vector<vector<pair<int, int>>> partition(vector<pair<int, int>>& marks)",
        (Partition, Java) => "List<List<int[]>> partition(int[][] marks)",
    }
}
