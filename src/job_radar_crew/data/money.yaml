# Currencies, and the words that multiply an amount.

# Written in capitals.
codes: [CHF, EUR, USD, GBP, CAD, AUD, NZD, SGD, HKD, JPY, CNY, INR, PKR, BDT, LKR, SEK, NOK, DKK, ISK, PLN, CZK, HUF, RON, BGN, RSD, UAH, TRY, ILS, AED, SAR, QAR, EGP, ZAR, NGN, KES, MAD, TND, DZD, XOF, XAF, BRL, MXN, ARS, CLP, COP, PHP, IDR, MYR, THB, VND, KRW, TWD]
# Written in any case. A sign that several countries use names no currency.
signs:
  {€: EUR, eur: EUR, euro: EUR, euros: EUR, £: GBP, gbp: GBP, pounds: GBP, chf: CHF, fr.: CHF, sfr.: CHF, sfr: CHF, franken: CHF,
   schweizer franken: CHF, francs suisses: CHF, usd: USD, us$: USD, us $: USD, $us: USD, us dollars: USD, us-dollar: USD, ca$: CAD, c$: CAD,
   a$: AUD, au$: AUD, nz$: NZD, s$: SGD, hk$: HKD, r$: BRL, ₹: INR, zł: PLN, kč: CZK, ₪: ILS, ₩: KRW,
   ₦: NGN, ₱: PHP, ₺: TRY, ฿: THB, ₫: VND, ₴: UAH, rm: MYR, rp: IDR, ksh: KES, zl: PLN, swiss francs: CHF, canadian dollars: CAD,
   australian dollars: AUD, rupees: null,
   $: null, dollar: null, dollars: null, ¥: null, kr: null, kr.: null, francs: null, rs: null, rs.: null}
multipliers: {k: 1000, tausend: 1000, thousand: 1000, t: 1000, tsd: 1000, tsd.: 1000, m: 1000000, mio: 1000000, mio.: 1000000, million: 1000000, millionen: 1000000, millions: 1000000, lakh: 100000, lakhs: 100000,
  lac: 100000, lacs: 100000, crore: 10000000}
