/**
 * @param {number} n
 * @return {number}
 */
const memo = new Map()
const dirs = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]

function chanceToStay (row, col, moves, n) {
  if (row < 0 || col < 0 || row >= n || col >= n) return 0
  if (!moves) return 1
  const key = `${row},${col},${moves}`
  if (!memo.has(key)) memo.set(key, dirs.reduce((sum, [a, b]) => sum + chanceToStay(row + a, col + b, moves - 1, n) / 8, 0))
  return memo.get(key)
}

const result = chanceToStay(0, 0, 2, 3)
console.log(result) // 0.0625
module.exports = { chanceToStay }
