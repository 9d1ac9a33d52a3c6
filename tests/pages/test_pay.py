import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.language.ad_terms import describe_pay
from job_radar_crew.models import Salary
from job_radar_crew.sources.ads.pay import find_pay, from_fields

SEPARATORS = [
    ("Zielsalär TCHF 130", 130000, 130000, "CHF", None),
    ("13 x CHF 6’000", 6000, 6000, "CHF", "month"),
    ("Gehalt € 3.400,– brutto (14 x p.a.)", 3400, 3400, "EUR", "month"),
    ("Gehalt: zwischen 45 und 55 Tausend Euro pro Jahr", 45000, 55000, "EUR", "year"),
    ("Salaire : 11€88 de l'heure", 11.88, 11.88, "EUR", "hour"),
    ("Salaire : 65 000 $ CA à 75 000 $ CA par année", 65000, 75000, "CAD", "year"),
    ("Minimum salary: $70,000 Maximum salary: $95,000", 70000, 95000, None, None),
    ("Salary: £28,407 rising to £34,581 per annum", 28407, 34581, "GBP", "year"),
    ("£30,000 basic, £60,000 OTE", 30000, 30000, "GBP", None),
    ("Salary: 12-18 LPA", 1200000, 1800000, "INR", "year"),
    ("Salary: ₹ 6 - 9 Lacs P.A.", 600000, 900000, "INR", "year"),
    ("Salary: ₱35,000 - ₱45,000 a month", 35000, 45000, "PHP", "month"),
    ("Salary: ₸350,000 - ₸450,000 a month", 350000, 450000, None, "month"),
    ("Salary: 90,000 Canadian dollars per year", 90000, 90000, "CAD", "year"),
    ("Wir zahlen ein Gehalt von 48.000 € - 57.000 € brutto im Jahr.", 48000, 57000, "EUR", "year"),
    ("Jahresgehalt: 61.250,50 EUR", 61250.5, 61250.5, "EUR", "year"),
    ("bis 82,5k € p.a.", None, 82500, "EUR", "year"),
    ("Lohn: CHF 95'000 – 110'000 pro Jahr", 95000, 110000, "CHF", "year"),
    ("Jahreslohn Fr. 88’400.– bis Fr. 102’700.–", 88400, 102700, "CHF", "year"),
    ("Salär: 120 000 Franken jährlich", 120000, 120000, "CHF", "year"),
    ("CHF 6'200.- x 13", 6200, 6200, "CHF", "month"),
    ("Jahressalär zwischen CHF 100'000 und 120'000 (inkl. 13. Monatslohn)", 100000, 120000, "CHF", "year"),
    ("Lohn CHF 91'000 inkl. 13. Monatslohn", 91000, 91000, "CHF", None),
    ("Gehalt: 60 - 70.000 Euro/Jahr", 60000, 70000, "EUR", "year"),
    ("Gehalt 55.000,- bis 65.000,- €", 55000, 65000, "EUR", None),
    ("Gehaltsrahmen: 70-85 TEUR", 70000, 85000, "EUR", None),
    ("Gehalt: 65 Tsd. Euro pro Jahr", 65000, 65000, "EUR", "year"),
    ("Rémunération : 42\u202f000\xa0€ à 48\u202f000\xa0€ brut par an", 42000, 48000, "EUR", "year"),
    ("Salaire : 45-50K€ brut annuel", 45000, 50000, "EUR", "year"),
    ("Rémunération entre 38 et 42 k€ selon profil", 38000, 42000, "EUR", None),
    ("Salaire : 35 000,00€ à 40 000,00€ par an", 35000, 40000, "EUR", "year"),
    ("Salaire brut : Annuel de 32000.0 Euros à 36000.0 Euros sur 12 mois", 32000, 36000, "EUR", "year"),
    ("Salary: £45,000 to £52,500 per annum + bonus", 45000, 52500, "GBP", "year"),
    ("£60k-£70k DOE", 60000, 70000, "GBP", None),
    ("The base salary range is $120,000.00 - $150,000.00 USD per year.", 120000, 150000, "USD", "year"),
    ("Compensation: USD 140K—180K annually, plus equity", 140000, 180000, "USD", "year"),
    ("Salary: €65.000/year - €80.000/year", 65000, 80000, "EUR", "year"),
    ("Salary: ₹12,00,000 - ₹18,00,000 a year", 1200000, 1800000, "INR", "year"),
    ("Salary: ¥6M - ¥8.5M per year", 6000000, 8500000, None, "year"),
    ("Pay: 80k-95 EUR", 80000, 95000, "EUR", None),
]
CURRENCIES_AND_PERIODS = [
    ("Pay: PKR 150,000 - 210,000 per month", 150000, 210000, "PKR", "month"),
    ("Salary: 18 000 - 24 000 PLN net/month", 18000, 24000, "PLN", "month"),
    ("Salary: $90,000 - $110,000", 90000, 110000, None, None),
    ("Salary: CA$90,000 a year", 90000, 90000, "CAD", "year"),
    ("Pay range: CAD $80,000 - $95,000", 80000, 95000, "CAD", None),
    ("Salary (CHF): 90'000 - 100'000", 90000, 100000, "CHF", None),
    ("Gehalt: 60.000 - 70.000 brutto/Jahr", 60000, 70000, None, "year"),
    ("Salary: 80-90k", 80000, 90000, None, None),
    ("Stundenlohn: 17,50 €", 17.5, 17.5, "EUR", "hour"),
    ("Du verdienst 16,20 €/Std. zzgl. Zuschläge", 16.2, 16.2, "EUR", "hour"),
    ("CHF 32.50 pro Stunde", 32.5, 32.5, "CHF", "hour"),
    ("$22 - $26 an hour", 22, 26, None, "hour"),
    ("Taux horaire : 12,50 € brut", 12.5, 12.5, "EUR", "hour"),
    ("13,20 € de l’heure", 13.2, 13.2, "EUR", "hour"),
    ("£450-£550 per day, outside IR35", 450, 550, "GBP", "day"),
    ("TJM : 550 €", 550, 550, "EUR", "day"),
    ("Tagessatz bis zu 900 EUR", None, 900, "EUR", "day"),
    ("2 300 € brut/mois sur 13 mois", 2300, 2300, "EUR", "month"),
    ("Salaire mensuel de 5’400 CHF", 5400, 5400, "CHF", "month"),
    ("Das KV-Mindestgehalt beträgt € 3.175,00 brutto monatlich.", 3175, None, "EUR", "month"),
    ("Bruttomonatsgehalt ab EUR 3.400,- bei 38,5 Stunden pro Woche", 3400, None, "EUR", "month"),
    ("Bei 40 Stunden pro Woche beträgt das Gehalt 4.100 €.", 4100, 4100, "EUR", None),
    ("Salary of €58,000 and 30 days of leave per year", 58000, 58000, "EUR", None),
    ("Salary: £40,000 plus annual bonus", 40000, 40000, "GBP", None),
    ("Salary: £36,000, paid monthly", 36000, 36000, "GBP", None),
    ("Pay: $1,400 per week", 1400, 1400, None, None),
    ("Salaire à partir de 2 100 € par mois", 2100, None, "EUR", "month"),
    ("Salary up to £70,000", None, 70000, "GBP", None),
    ("Salary: €90k+", 90000, None, "EUR", None),
    ("**Gehalt:**\n\n72.000 €", 72000, 72000, "EUR", None),
    ("Annual salary\n$100,000—$130,000 USD", 100000, 130000, "USD", "year"),
    ("Gehalt: 52.000 € - 30 Tage Urlaub", 52000, 52000, "EUR", None),
    ("The estimated base salary range for this role is $150,000 to $170,000.", 150000, 170000, None, None),
    ("- 1.500 € Weiterbildungsbudget pro Jahr\n- Fixgehalt von 66.000 €", 66000, 66000, "EUR", None),
    ("We raised $40M. The salary is €75,000 plus a €5,000 bonus.", 75000, 75000, "EUR", None),
    ("Salary including bonus: CHF 130,000", 130000, 130000, "CHF", None),
    ("As Sales Manager you get €70,000 per year.", 70000, 70000, "EUR", "year"),
    ("The salary range for this Investment Analyst role is £50,000 - £60,000", 50000, 60000, "GBP", None),
    ("Vergütung nach TVöD EG 13 (4.628,76 € bis 6.635,44 € brutto monatlich)", 4628.76, 6635.44, "EUR", "month"),
    ("Wir bieten 3.800 bis 4.400 Euro im Monat sowie Weihnachtsgeld.", 3800, 4400, "EUR", "month"),
    ("CHF 118'000.–", 118000, 118000, "CHF", None),
    ("£32,500 pro rata", 32500, 32500, "GBP", None),
    ("40/45 K€", 40000, 45000, "EUR", None),
    ("60.000 € Fixum + 20.000 € variabel", 60000, 60000, "EUR", None),
    ("Gehalt inkl. Zulagen bis zu 4.300 € im Monat", None, 4300, "EUR", "month"),
    ("Salary £50,000 excluding bonus", 50000, 50000, "GBP", None),
    ("3.600 € Grundgehalt zuzüglich Zuschläge", 3600, 3600, "EUR", None),
    ("The expected range for this position is $130,000 - $160,000 plus equity.", 130000, 160000, None, None),
    ("Dich erwarten Wertschätzung und ein Gehalt von 54.000 €", 54000, 54000, "EUR", None),
]
NO_PAY = [
    "Attraktives Gehalt plus 40 € VWL monatlich",
    "Home office stipend of $1,000 per year",
    "Wir spenden jährlich 50.000 € an Vereine.",
    "Our customers save $30,000 per year.",
    "Paid parental leave and up to $20,000 in fertility benefits",
    "A relocation package of €5,000",
    "Gehalts-Prognose\n54.000 €",
    "Estimation Portail : 32 000 € - 41 000 € / an",
    "Wir erzielen einen Umsatz von 250 Mio. € pro Jahr.",
    "You will own a budget of €2,000,000 per year.",
    "We raised $25M in 2025.",
    "€1,500 annual learning budget",
    "Competitive salary and 401k",
    "Competitive salary, 25 days of holiday and a £500 home office allowance",
    "Attraktives Gehalt und 50 € Gutschein pro Monat",
    "Deutschlandticket im Wert von 58 € monatlich",
    "Tickets restaurant de 9 € par jour",
    "Prime de cooptation de 1 000 €",
    "Chiffre d’affaires de 12 M€ par an",
    "Lohnbuchhaltung für 1.200 Mitarbeitende",
    "Fair pay for all 12,000 colleagues",
    "Our customers pay $99 per month for the product.",
    "Estimated salary: $70,000 - $90,000 a year",
    "$70K - $90K (Glassdoor est.)",
    "Lohnschätzung von jobs.ch\nCHF 80'000 - 110'000 pro Jahr",
    "Geschätztes Gehalt: 50.000 - 62.000 €/Jahr",
    "Salaire estimé : 40 000 € par an",
    "Gehalt nach Vereinbarung, Start 2027",
    "Salary: competitive\n80331 München",
    "Experience with PHP 8 and 3 years of Laravel",
    "Wir betreuen Projekte von 500.000 € bis 5 Mio. €.",
    "Signing bonus of $10,000",
    "Wir zahlen 2.000 € Wechselprämie",
    "Pensum 80-100%, Lohnklasse 24",
]


@pytest.mark.parametrize(("text", "low", "high", "currency", "period"), SEPARATORS + CURRENCIES_AND_PERIODS)
def test_pay_is_read_as_written(text, low, high, currency, period):
    assert find_pay(text) == Salary(min=low, max=high, currency=currency, period=period)


@pytest.mark.parametrize("text", NO_PAY)
def test_other_money_and_estimates_are_not_pay(text):
    assert find_pay(text) is None


@pytest.mark.parametrize(
    ("fields", "described"),
    [
        ((36000, 50000, "eur", "YEARLY"), "36,000 to 50,000 EUR a year"),
        (("18.50", None, "€", "hourly"), "from 18.50 EUR an hour"),
        (("52.000", "52.000", "EUR", "JAHRESGEHALT"), "52,000 EUR a year"),
        ((None, 700, "$", "per-week-salary"), "up to 700 (currency not stated) (period not stated)"),
        ((0, 0, "CHF", "YEAR"), ""),
        ((float("nan"), True, "CHF", "YEAR"), ""),
    ],
)
def test_fields_are_read_and_described_without_defaults(fields, described):
    assert describe_pay(from_fields(*fields)) == described


def test_pay_is_described_in_the_users_language():
    assert describe_pay(Salary(min=4100.5, currency="EUR", period="month"), "de") == "ab 4\u202f100,50 EUR pro Monat"


@given(
    st.integers(1000, 999_999),
    st.sampled_from([",", ".", "'", "’", " ", "\u202f", ""]),
    st.sampled_from(["", ".00", ",00", ".–"]),
)
def test_no_separator_changes_an_amount(amount, thousands, decimals):
    written = f"{amount:,}".replace(",", thousands) + decimals
    assert find_pay(f"Lohn: CHF {written}") == Salary(min=amount, max=amount, currency="CHF")


@given(
    st.lists(
        st.sampled_from(["Gehalt ", "€", "$", "CHF ", "0", "12", "500", ".", ",", "k", " - ", " bis ", "/h", "\n", " "])
    )
)
def test_any_pay_found_is_positive_and_ordered(pieces):
    salary = find_pay("".join(pieces))
    assert salary is None or 0 < (salary.min or salary.max) <= (salary.max or salary.min)
