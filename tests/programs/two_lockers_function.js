const maxMoney = (a, b) => Math.max(a + b, 2 * Math.max(a, b) - 1);
document.write(maxMoney(6, 13));
