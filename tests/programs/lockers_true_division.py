def most_coins(lockers, withdrawals):
    lockers = sorted(lockers, reverse=True) + [0]
    total = 0
    for width, (top, below) in enumerate(zip(lockers, lockers[1:]), 1):
        rounds = min(top - below, withdrawals // width)
        total += int((2 * top - rounds + 1) * rounds / 2) * width
        withdrawals -= rounds * width
        if top - rounds > below:
            return total + withdrawals * (top - rounds)
    return total


def main():
    assert most_coins([10, 11], 2) == 21
    print("ok")


main()
