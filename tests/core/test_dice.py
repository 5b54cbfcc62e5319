from collections import Counter

import pytest

from pyodide_core.dice import Dice


def test_unseeded_dice_give_the_published_splitmix64_sequence():
    dice = Dice()
    assert [dice.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_throws_never_change():
    dice = Dice("خطوة", 7, -1)
    throws = [dice.below(1000), dice.between(-5, 5), dice.choice("abcdef"), dice.sample(range(10), 3)]
    throws += [dice.shuffled(range(5)), dice.below(10**30)]
    assert throws == [718, -5, "e", [4, 7, 2], [2, 0, 1, 4, 3], 637880769311916239039984653391]


def test_seeds_that_look_alike_differ():
    seeds = [(), (1,), ("1",), (-1,), (1, 0), ("ab", "c"), ("a", "bc"), ("",), (2**64 + 1,)]
    assert len({Dice(*seed).below(2**64) for seed in seeds}) == len(seeds)


def test_every_order_is_about_equally_likely():
    dice = Dice(0)
    counts = Counter(tuple(dice.shuffled("abc")) for _ in range(3000))
    assert len(counts) == 6
    assert all(420 < count < 580 for count in counts.values())


def test_impossible_throws_are_errors():
    with pytest.raises(ValueError):
        Dice().choice([])
    with pytest.raises(ValueError):
        Dice().sample("ab", 3)
