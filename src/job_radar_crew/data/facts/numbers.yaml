# Number words beyond what text2num reads, in all three languages. docs/fact-check.md explains the notation.

scales:
  1000: k thousand tsd tausend mille
  1000000: m mn mio million millions millionen MM
  1000000000: b bn mrd mia md mds billion milliarde milliarden milliard milliards
# Words that hold a scale and a currency at once.
scaled_money:
  1000 EUR: teur keur
  1000 CHF: tchf kchf
  1000000 EUR: meur
  1000000 CHF: mchf
currencies:
  EUR: € eur euro euros
  CHF: chf fr franken francs franc schweizer_franken swiss_francs
  GBP: £ gbp pounds pfund livres
  USD: $ usd dollar dollars us_dollar us_dollars cad aud
units:
  count: points_de  # not a unit after all
  percent: "% percent per_cent prozent* pour_cent pourcent percentage_points points punkte"
  year: year years yr yrs jahr jahre jahren jahres jährig* an ans année années *jahre *jahren
  decade: decade decades jahrzehnt jahrzehnte jahrzehnten jahrzehnts décennie décennies
  month: month months monat monate monaten monatig* mois
  week: week weeks woche wochen wöchig* semaine semaines
  day: day days working_days business_days tag tage tagen tägig* arbeitstage* werktage* jour jours
  hour: hour hours h std stunde stunden stündig* heure heures
  minute: minute minutes min minuten minütig*
  second: second seconds sec sekunden seconde secondes
  times: times fold x mal fach fache fachen facher faches fois
# German glues these to a number word: "zwölfköpfig".
endings: köpfig jährig monatig wöchig tägig stündig fach mal
# Words that are a number on their own.
words:
  1.5: anderthalb eineinhalb
  2.5: zweieinhalb
  3.5: dreieinhalb
  4.5: viereinhalb
  5.5: fünfeinhalb
  6.5: sechseinhalb
  7.5: siebeneinhalb
  8.5: achteinhalb
  9.5: neuneinhalb
  0.25: quarter_of_a
  0.5: half_a eine_halbe einer_halben ein_halbes einem_halben un_demi
roughly:
  24: two_dozen zwei_dutzend
  36: three_dozen drei_dutzend
  6: half_a_dozen halbes_dutzend
  10: dizaine
  12: dozen dutzend douzaine
  15: quinzaine
  20: vingtaine
  30: trentaine
  40: quarantaine
  50: cinquantaine
  60: soixantaine
  100: centaine
  1000: millier
# Years in a word.
spans:
  10: decade jahrzehnt décennie
  15: decade_and_a_half
  20: decades jahrzehnte jahrzehnten décennies
  25: vierteljahrhundert quarter_century quart_de_siècle
# The least that such a word promises.
several:
  20: dozens dutzende dutzenden dizaines
  150: hundreds hunderte hunderten centaines several_hundred mehrere_hundert mehreren_hundert
  1500: thousands tausende tausenden milliers several_thousand mehrere_tausend mehreren_tausend
  15000: tens_of_thousands zehntausende* dizaines_de_milliers
  1500000: millions millionen multi_million
shares:
  50: halved halving by_half in_half halbiert* halbieren halbierung die_hälfte de_moitié par_deux
  33.3: a_third one_third ein_drittel einem_drittel un_tiers
  66.7: two_thirds zwei_drittel deux_tiers
  25: by_a_quarter almost_a_quarter nearly_a_quarter a_quarter_of_the a_quarter_of_our ein_viertel un_quart
  75: three_quarters drei_viertel trois_quarts three_out_of_four drei_von_vier trois_sur_quatre
  80: four_fifths four_out_of_five vier_von_fünf quatre_sur_cinq
  90: nine_out_of_ten nine_in_ten neun_von_zehn neuf_sur_dix
  20: a_fifth one_fifth ein_fünftel un_cinquième
  10: a_tenth ein_zehntel un_dixième
  100: doubled doubling verdoppelt* verdoppeln verdopplung verdoppelung doublé doublée doublant doubler
  200: tripled trebled tripling verdreifacht* verdreifachen triplé triplée tripler
  300: quadrupled vervierfacht* quadruplé
# After these, "par 3" is a factor.
factor: multipli* divis*
one: a an one ein eine einem einen einer eines un une
# Figures of speech.
sayings: give_100_% zu_100_% zu_100_prozent à_100_% les_deux ces_deux these_two 24_7 24_h_24 7_j_7 1_1 one_to_one 360_degree 360_grad 360_feedback four_eyes vier_augen 4_augen six_sigma two_way two_factor zwei_faktor 3_x_8 2_x_8 three_shift
  drei_schicht 3_schicht 2_schicht zwei_schicht three_phase 24_hour 24_stunden day_one 100_%_committed 100_%_sure zero null zéro tous_deux tous_les_deux
  the_two a_day a_week a_month a_year covid_19 k_12 fortune_500 ftse_100 five_star
month_names:
  1: january jan januar jänner janvier janv
  2: february feb februar février févr
  3: march mar märz mär mars
  4: april apr avril avr
  5: May mai
  6: june jun juni juin
  7: july jul juli juillet juil
  8: august aug août
  9: september sep sept septembre
  10: october oct oktober okt octobre
  11: november nov novembre
  12: december dec dezember dez décembre déc
today: present today now current currently ongoing date heute aktuell jetzt laufend dato aujourd' présent actuel ce en_cours
since: since from seit ab depuis dès
until: to until bis à au jusqu
