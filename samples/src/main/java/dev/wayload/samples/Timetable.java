package dev.wayload.samples;

import java.util.Arrays;

/// Says whose turn is next during one day. It keeps a list of numbers for each second, so a turn costs no search.
final class Timetable {
    static final int SECONDS_PER_DAY = 86_400;
    private static final int NOBODY = -1;

    private final int[] firstAt = new int[SECONDS_PER_DAY];
    private final int[] following;
    private int second;

    /// For the numbers from 0 up to `count`.
    Timetable(int count) {
        following = new int[count];
        Arrays.fill(firstAt, NOBODY);
    }

    /// `number` must not be booked already. A second that has passed means now, and one after the day its last.
    void book(int number, long dueSecond) {
        int at = Math.clamp(dueSecond, second, SECONDS_PER_DAY - 1);
        following[number] = firstAt[at];
        firstAt[at] = number;
    }

    /// Takes the earliest booking, of which there must be one.
    int next() {
        while (firstAt[second] == NOBODY) {
            second++;
        }
        int number = firstAt[second];
        firstAt[second] = following[number];
        return number;
    }

    /// When the last booking taken was due.
    int second() {
        return second;
    }
}
