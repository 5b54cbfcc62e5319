"""Questions on the Tower of Hanoi. Changing the order of any throw changes every printed sheet."""

from functools import cache
from itertools import permutations

from pyodide_core import hanoi
from pyodide_core.arabic.hanoi import questions as words
from pyodide_core.arabic.hanoi.faults import fault_sentence
from pyodide_core.dice import Dice
from pyodide_core.exercises.answers import numbers
from pyodide_core.exercises.question import Kind, Level, Mark, Question
from pyodide_core.figures.hanoi.record import move_list
from pyodide_core.figures.hanoi.towers import towers
from pyodide_core.figures.hanoi.verdicts import sentence
from pyodide_core.figures.markup import Markup, formula, join
from pyodide_core.hanoi import PEGS, Move, State

_DISCS = {1: 3, 2: 4, 3: 5}


def _picture(state: State) -> Markup:
    return towers(state, look="paper", sky=False)


def _any_state(dice: Dice, n: int) -> State:
    return "".join(dice.choice(PEGS) for _ in range(n))


def _away_from_a_tower(dice: Dice, n: int, nearest: int, farthest: int) -> tuple[State, str]:
    """A state and a peg, so many moves apart."""
    peg = dice.choice(PEGS)
    return dice.choice([state for state, far in _distances(peg * n) if nearest <= far <= farthest]), peg


@cache
def _distances(goal: State) -> list[tuple[State, int]]:
    return sorted(hanoi.distances(goal).items())


def _wander(dice: Dice, state: State, length: int, last: int = 0) -> list[Move]:
    """Legal moves that, given a choice, do not take the disc that moved `last`."""
    moves = []
    for _ in range(length):
        legal = sorted(hanoi.legal_moves(state))
        move = dice.choice([move for move in legal if move.disc != last] or legal)
        moves.append(move)
        state, last = hanoi.after(state, move), move.disc
    return moves


def _written(moves: list[Move]) -> str:
    return ", ".join(map(str, moves))


def _first_aim(state: State, peg: str) -> str:
    disc = hanoi.best_route(state, peg * len(state)).disc
    return words.largest_first(disc, peg, hanoi.third(state[disc - 1], peg))


def finish(dice: Dice, level: Level) -> Question:
    """Write the shortest way from a state to a full tower."""
    start, peg = _away_from_a_tower(dice, _DISCS[level], *{1: (3, 7), 2: (6, 11), 3: (10, 16)}[level])
    goal = peg * len(start)
    moves = list(hanoi.path(start, goal))

    def mark(answer: str) -> Mark:
        verdict = hanoi.judge(start, goal, hanoi.read_log(answer))
        return Mark(verdict.shortest, sentence(verdict))

    return Question(
        facts=f"{start} {goal}",
        prompt=words.finish(peg),
        figure=_picture(start),
        solution=_written(moves),
        key=move_list(moves),
        hints=(_first_aim(start, peg), words.opening(moves[0], len(moves))),
        mark=mark,
        placeholder=words.LOG_EXAMPLE,
        lines=level + 1,
    )


def fault(dice: Dice, level: Level) -> Question:
    """Find the first illegal move of a log."""
    start, length = _any_state(dice, _DISCS[level]), {1: 6, 2: 8, 3: 10}[level]
    step = dice.between(2, length)
    before = _wander(dice, start, step - 1)
    state = hanoi.replay(start, before).state
    wrong = dice.choice(_slips(state, before[-1].disc, absent=level > 1))
    # The log carries on as if nothing were amiss, so that its tail gives nothing away.
    log = [*before, wrong, *_wander(dice, hanoi.after(state, wrong), length - step, wrong.disc)]
    why = fault_sentence(step, hanoi.broken_rule(state, wrong) or "", wrong, len(start))

    def mark(answer: str) -> Mark:
        (given,) = numbers(answer)
        if not 1 <= given <= length:
            return Mark(False, words.no_such_move(length))
        return Mark(given == step, why if given == step else words.FAULT_LATER if given < step else words.FAULT_EARLIER)

    figure = join(_picture(start), move_list(log))
    return Question(f"{start} {_written(log)}", words.FAULT_PROMPT, figure, str(step), why, words.FAULT_HINTS, mark)


def _slips(state: State, last: int, *, absent: bool) -> list[Move]:
    """Illegal moves that a hurried player might write: with `absent`, even of a disc from the wrong peg."""
    codes = ("covered", "larger-on-smaller")
    moves = [Move(disc, a, b) for disc in range(1, len(state) + 1) if disc != last for a, b in permutations(PEGS, 2)]
    slips = [move for move in moves if hanoi.broken_rule(state, move) in codes]
    return slips + [m for m in moves if absent and m.disc <= 2 and state[m.disc - 1] not in (m.source, m.target)]


def count(dice: Dice, level: Level) -> Question:
    """Count a tower's moves, one disc's moves, or the moves left from a state."""
    form = dice.below(4)
    figure, hints = None, words.SHARE_HINTS
    if form == 0:
        n, (source, target) = dice.between(3 * level, 3 * level + 4), dice.sample(PEGS, 2)
        facts, prompt, answer = f"tower {n} {source}{target}", words.tower_count(n, source, target), hanoi.move_count(n)
        hints = words.GROWTH_HINT, words.TOWER_HINT
    elif form == 1:
        n = dice.between(2 * level + 2, 3 * level + 3)
        disc = dice.between(1, n - 1)
        facts, prompt, answer = f"share {n} {disc}", words.share_count(n, disc), 1 << n - disc
    else:
        n = _DISCS[level] + (level == 3)
        state, peg = _away_from_a_tower(dice, n, 1 << n - 2, hanoi.move_count(n))
        facts, prompt, answer = f"distance {state} {peg}", words.distance_count(peg), hanoi.distance(state, peg * n)
        figure, hints = _picture(state), (_first_aim(state, peg), words.TOWER_HINT)

    def mark(typed: str) -> Mark:
        (given,) = numbers(typed)
        return Mark(given == answer, words.RIGHT if given == answer else words.miscounted(too_many=given > answer))

    return Question(facts, prompt, figure, str(answer), answer, hints, mark)


def follow(dice: Dice, level: Level) -> Question:
    """Play a log and name the state that it reaches."""
    start = _any_state(dice, _DISCS[level])
    log = _wander(dice, start, 2 * level + 2)
    end = hanoi.replay(start, log).state

    def mark(answer: str) -> Mark:
        given = hanoi.read_state(answer)
        if len(given) != len(end):
            return Mark(False, words.state_length(len(end)))
        wrong = [disc for disc in range(1, len(end) + 1) if given[disc - 1] != end[disc - 1]]
        return Mark(not wrong, words.misplaced(wrong[0]) if wrong else words.RIGHT)

    figure = join(_picture(start), move_list(log))
    return Question(
        f"{start} {_written(log)}", words.FOLLOW_PROMPT, figure, end, formula(end), words.FOLLOW_HINTS, mark
    )


def which(dice: Dice, level: Level) -> Question:
    """Name one move of the classic solution from its number."""
    n, (source, target) = dice.between(2 * level + 1, 2 * level + 2), dice.sample(PEGS, 2)
    # Half of all steps move disc 1, so the disc is thrown first.
    disc = dice.between(1, n - 1)
    step = (2 * dice.below(1 << n - disc) + 1) << disc - 1
    move = hanoi.move_at(n, step, source, target)

    def mark(answer: str) -> Mark:
        log = hanoi.read_log(answer)
        if len(log) != 1 or log[0][0] is None:
            return Mark(False, words.ONE_MOVE)
        if log[0] == move:
            return Mark(True, words.RIGHT)
        return Mark(False, words.WRONG_PEGS if log[0][0] == disc else words.WRONG_DISC)

    prompt = words.which(n, step, source, target)
    return Question(
        f"{n} {source}{target} {step}", prompt, None, str(move), formula(str(move)), words.WHICH_HINTS, mark, "2: A→B"
    )


KINDS = {
    "finish": Kind(words.FINISH, finish),
    "fault": Kind(words.FAULT, fault),
    "count": Kind(words.COUNT, count),
    "follow": Kind(words.FOLLOW, follow),
    "which": Kind(words.WHICH, which),
}
