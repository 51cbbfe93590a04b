function maxDifference(values, k) {
  values.sort((a, b) => a - b);
  const count = values.length;
  let chosen = 0;
  let others = 0;
  for (let i = 0; i < count; i++) {
    if (i < k) chosen += values[i];
    else others += values[i];
  }
  return Math.abs(others - chosen);
}
