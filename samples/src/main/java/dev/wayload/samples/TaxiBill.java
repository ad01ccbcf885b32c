package dev.wayload.samples;

/// What a trip cost under the tariff of 2015, in cents.
///
/// @param rateCode 1 for the meter, 2 for the flat fare from the airport
/// @param payment 1 card, 2 cash, 3 no charge, 4 dispute, 5 unknown, 6 voided
record TaxiBill(int rateCode, int payment, int fare, int extra, int tip, int tolls) {
    static final int MTA_TAX = 50;
    static final int IMPROVEMENT_SURCHARGE = 30;

    private static final int CARD = 1;

    static TaxiBill roll(int hour, int centimiles, int seconds, boolean airport, Dice dice) {
        int fare = airport ? 5200 : 250 + 50 * (centimiles / 20 + seconds / 200);
        int extra = airport ? 0 : extraAt(hour);
        int tolls = (airport ? !dice.oneIn(4) : dice.oneIn(40)) ? 554 : 0;
        int payment = dice.oneIn(200) ? dice.between(3, 6) : dice.below(100) < 63 ? CARD : 2;
        int tip = 0; // a tip in cash is not recorded
        if (payment == CARD) {
            int charged = fare + extra + tolls + MTA_TAX + IMPROVEMENT_SURCHARGE;
            tip = dice.oneIn(3) ? 50 * dice.below(7) : charged * (dice.oneIn(5) ? 25 : 20) / 100;
        }
        return new TaxiBill(airport ? 2 : 1, payment, fare, extra, tip, tolls);
    }

    int total() {
        return fare + extra + MTA_TAX + tip + tolls + IMPROVEMENT_SURCHARGE;
    }

    /// For the night and the rush hour.
    private static int extraAt(int hour) {
        if (hour >= 20 || hour < 6) {
            return 50;
        }
        return hour >= 16 ? 100 : 0;
    }
}
