# How ads state pay. Lists hold regular expressions. Currencies are in money.yaml.

# Rewritten before anything is read: TCHF 130, 11€88, 12 LPA, 65 000 $ CA, 14 x p.a.
spellings:
  '\b[Tk](CHF|EUR) ?(\d{2,3}(?: ?[-–] ?\d{2,3})?)\b(?![.,]\d)': '\1 \2k'
  '(?<=\d)€(\d\d)\b(?![.,]?\d)': ',\1 €'
  '(?<=\d)L\b(?=.{0,12}(?:INR|CTC|p\.?a|per annum))': ' lakh'
  '\b1[234] ?[x×] ?(?=CHF|Fr\.|EUR|€)': 'Monatslohn '
  '\bR ?(?=\d{1,3}[ ,]\d{3}\b)': 'ZAR '
  '(?<=\d) ?Ft\b': ' HUF'
  '(?<=\d) ?LPA\b': ' lakh INR per year'
  '(?<=\d) ?\$ ?(CA|US|AU)[DN]?\b': ' \1D'
  '\b1[234] ?(?:[x×]|-?mal) (?:p\. ?a\.?|jährlich|(?:pro|im) Jahr)|\(1[234] ?[x×]\)': 'monatlich'

pay:
  - 'salar|ctc\b|(?<!customers )(?<!clients )(?<!users )pays?\b|paid\b(?! (?:\w+ )?(?:leave|time|holiday|vacation))|^(?:total )?package\b|basic\W*$|wages?\b|compensation|remuneration|rates?\b|earn|ote\b|gross\b|base\b|stipend\b|pro rata|range for this'
  - '\w*(?:gehalt|lohn|salär|vergüt|entgelt|verdien|bezahlung|honorar|brutto|einkommen)|(?:tages|stunden)satz|dotier|fixum'
  - 'salaire|rémun|bruts?\b|tjm\b|taux (?:horaire|journalier)|gratification'
# These make an amount with a period pay, unless it is other money.
offer: ['offer|receive|get\b|start|position|role|job|time\b', 'biete|erh[aä]lt|bekomm|zahlen|erwarte|paket|stelle|zeit\b|vollzeit|mindest|ab\b', 'propos|offr|touche|poste|partir']
# Money that is not the pay.
other:
  - 'bonus|budget|allowance|revenue|turnover|funding|raised|valuation|series [a-f]\b|invest|assets|voucher|referral|relocation|reimburs|discount|contribut|pension|insurance|commission|equity|stock|sales|quota|deals?\b|portfolio|arr\b|savings?\b|credit|gift|fees?\b|perks?\b|(?:learning|wellness|office|equipment|development|training|phone|internet) (?:\w+ )?stipend|stipend for|(?:for|towards?) (?:your )?(?:learning|training|books|equipment|education|gym|travel)'
  - '\w*(?:umsatz|zuschuss|zulage|prämie|gutschein|budget|pauschale|rabatt|volumen|beihilfe|vorsorge|ticket|weiterbildung|spesen|beitrag|provision|zuschl[aä]g|urlaubsgeld|weihnachtsgeld)|variabel|sachbezug|vermögenswirksam|finanzierung|bilanzsumme'
  - 'chiffre d''affaires|primes?\b|tickets?|titres?.restaurant|levée?|chèques?|indemnité|forfait mobilité|mutuelle|participation|intéressement|variable\b|panier'
# After such a word these make it a job title: the Sales Manager's salary is no sales figure.
roles: [manager, analyst, engineer, director, lead, executive, representative, specialist, associate, consultant, officer, 'advis[eo]r', assistant, controller, developer, broker, role, position, team]
# A portal's guess. An employer's "estimated salary range for this role" is its own word.
estimate:
  - 'estimated (?:by|salary(?! range)|pay(?! range))|(?:salary|glassdoor|indeed|our) est(?:imate|\.)|est(?:\.|imated?)\)|(?:average|median|typical) (?:base )?(?:salary|pay)'
  - '(?:gehalts|lohn|salär)-?(?:schätzung|prognose)|geschätzte[sr]? \w*(?:gehalt|lohn|salär)|(?:geschätzt|schätzung|prognose)(?:\)| von| durch| für|:)|(?:xing|kununu|stepstone).(?:prognose|schätzung)|durchschnitts(?:gehalt|lohn)'
  - '^estimation\b|estimation(?:\)| (?:de |du )?salai| salariale)|(?:salaire|rémunération) (?:estimée?|moyen|médian)'
at_least: [from, 'starting (?:at|from)', 'starts? at', at least, 'min(?:imum|\.)?(?: of)?', ab, mindestens, 'mind\.', 'mindest\w+[^\d]{0,70}', 'minimum (?:salary|pay|wage)[^\d]{0,50}', à partir de, dès, au moins]
at_most: [up to, 'max(?:imum|imal|\.)?(?: of)?', 'maximum (?:salary|pay|wage)[^\d]{0,50}', 'bis(?: zu| max\.)?', höchstens, 'jusqu''à']
# What may stand between an amount and its period.
filler: [gross, net, base, salary, pay, brutto, netto, 'bruts?', nets, fixe?, ht, ote, 'zzgl\. mwst\.?']

per: ['/ ?', 'per ', 'an? ', 'each ', 'pro ', 'im ', 'je ', 'am ', 'die ', 'in der ', 'par ', 'de l''', 'l''']
year_units: [year, yr, annum, jahr, an, année]
year: ['annual', 'yearly', 'p\. ?a\b', 'pa\b', '\w*jahres\w*(?:gehalt|lohn|salär|brutto|einkommen|vergütung|entgelt)', 'jährl', 'annuel']
month_units: [month, mo, mth, monat, mt, mois]
month: ['monthly', 'p(?:\. ?|/)m\b', 'pcm\b', '(?<!\d\. )\w*monats\w*(?:gehalt|lohn|salär|brutto|vergütung|entgelt)\b', 'monatl', 'mtl\b', 'mensuel', '(?<=[x×] )1[234]\b', 'x1[234]\b']
day_units: [day, tag, jour]
day: ['daily', 'day rate', 'p/?d\b', 'tages(?:satz|honorar)', 'tjm\b', 'journalier']
hour_units: [hour, hr, h, stunde, std, heure]
hour: ['hourly', 'p/?h\b', '\w*stunden(?:lohn|satz|honorar)', 'stündlich', 'horaire\b']
# A period that the radar has no word for. It stays in the text.
week_units: [week, wk, woche, semaine, fortnight]
week: ['(?:bi-?)?weekly', 'wöchentlich', 'wochenlohn', 'hebdomadaire']
