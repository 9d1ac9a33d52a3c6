# What does and does not tell two employers, titles or places apart.
# Every entry is lower case and without accents; ä, ö and ü are written a, o and u.

legal_forms: >-
  ag sa sagl sarl gmbh ggmbh mbh gesmbh kg kgaa ohg og gbr ug se eg ev ek co cie aor kdor partg mbb genossenschaft
  aktiengesellschaft haftungsbeschrankt sas sasu eurl snc scop srl spa sl bv nv ab as aps asa oy oyj
  ltd limited llc llp lp plc inc incorporated corp corporation company pty pte
# Dropped from the end of a name, like the name of a country.
group_words: >-
  stiftung karriere careers group gruppe groupe holding holdings international global europe emea dach ch de uk us com io and und et
opening_words: the die der das le la les l groupe gruppe genossenschaft stiftung fondation
# A name that consists only of such words, or of places, is too common to stand for a longer one.
common_names: >-
  swiss schweizer schweizerische deutsche deutscher british american french national general united first new
  stadt gemeinde kanton ville commune canton etat city university universitat universite hochschule of de du
  spital klinik klinikum hopital hospital bank banque stiftung fondation verein institut institute credit
  basler berner zurcher luzerner stadtwerke sparkasse volksbank data digital tech it ai air hotel restaurant praxis
# Lines of business. Two names that differ only in these may be sister companies.
trades: >-
  consulting services service solutions systems software technologies technology engineering industries partners labs
  pharma diagnostics health healthcare medical energy energie mobility logistics logistik retail media finance financial
  capital insurance versicherung versicherungen assurances immobilien bau technik informatik dienstleistung kantonalbank
institutions: {universitat: university, universite: university, universita: university, uni: university, stadt: city,
  ville: city, kanton: canton, etat: canton, spital: hospital, hopital: hospital, banque: bank, institut: institute}
unnamed_employers:
  [confidential, vertraulich, confidentiel, anonym, anonymous, anonyme, unknown, unbekannt, undisclosed, n a,
   company confidential, entreprise confidentielle, entreprise anonyme, stealth, stealth startup]
branch_words: zweigniederlassung niederlassung filiale standort succursale agence branch
career_hosts: jobs careers career karriere carriere carrieres recrutement  # as in jobs.nordlicht.example
agency_words: >-
  personalberatung personalvermittlung personaldienstleister personaldienstleistungen personalservice personal
  stellenvermittlung zeitarbeit recruiting recruitment recruiters recrutement staffing interim headhunting
  adecco randstad manpower hays

title_fillers: >-
  un une standort and und et or oder ou of for fur pour the a an als as in im at bei chez de du des d la le l en der die
same_words: {sr: senior, snr: senior, jr: junior, jnr: junior, mgr: manager, stv: stellvertretende, dipl: diplomierte,
  kochin: koch, vp: vicepresident, '1': i, '2': ii, '3': iii}
levels: >-
  junior senior staff principal trainee intern internship praktikant praktikum werkstudent stagiaire stage
  alternance apprentice lernender graduate confirme i ii iii iv
# Endings that differ by gender, and the one form that both are given.
gender_endings: {erin: er, eurin: eur, antin: ant, entin: ent, istin: ist, ystin: yst, orin: or, ektin: ekt, chefin: chef,
  arztin: arzt, pertin: pert, login: loge, gogin: goge, eutin: eut, frau: mann, arbeitende: arbeiter,
  licher: liche, ischer: ische, ierter: ierte, tender: tende, perte: pert,
  trice: teur, euse: eur, eure: eur, iere: ier, ienne: ien, ante: ant, cheffe: chef, chargee: charge, illere: iller}

# Words that name the same kind of work. Used to rank and to doubt, never to merge two jobs.
synonyms:
  - lead head leader leiter leitung leitende teamlead chef chief director direktor directeur responsable vp manager
  - data daten donnees
  - engineer engineering ingenieur developer development entwickler entwicklung developpeur programmer programmierer
  - analytics analyst analyste analyse analysis analytik analytique
  - science scientist wissenschaftler scientifique
  - ai ki ia ml
  - sales vertrieb verkauf verkaufer vente ventes vendeur commercial
  - project projekt projet projets
  - product produkt produit
  - nurse nursing pflege pflegefachmann krankenpfleger infirmier soins
  - accountant accounting buchhalter buchhaltung comptable comptabilite
  - finance financial finanzen finanz financier
  - hr personal rh people
  - consultant berater conseiller advisor
  - architect architekt architecte
  - teacher lehrer lehrperson lehrkraft enseignant
  - assistant assistent assistenz
  - purchasing procurement einkauf einkaufer achats acheteur buyer
  - logistics logistik logistique
  - quality qualitat qualite
  - security sicherheit securite
  - software logiciel
  - technician techniker technicien
  - statistician statistiker statisticien statistics statistik
  - physician doctor arzt medecin
  - lawyer jurist juriste counsel legal
  - research researcher forschung recherche chercheur
spelled_out: {machine learning: ml, artificial intelligence: ai, kunstliche intelligenz: ai,
  intelligence artificielle: ai, human resources: hr, ressources humaines: hr, business intelligence: bi,
  vice president: vp, chief technology officer: cto, chief financial officer: cfo}

remote: remote homeoffice teletravail anywhere worldwide deutschlandweit schweizweit bundesweit
place_fillers: >-
  region greater area metropolitan metro grossraum raum umgebung kanton canton agglomeration peripherie stadt city
  hybrid hybride on site onsite vor ort sur place home office fully moglich in de du of et und and or oder ou
  vollzeit teilzeit festanstellung cdi kreis cedex arrondissement weitere more other multiple locations mehrere standorte europe emea dach
# Each country's names, then its regions, then towns that have several names or well-known districts.
countries:
  - names: [switzerland, schweiz, suisse, svizzera, suiza, suica, ch]
    regions: [aargau, argovie, thurgau, thurgovie, vaud, waadt, valais, wallis, ticino, tessin, graubunden, grisons,
      basel landschaft, baselland, ostschweiz, zentralschweiz, deutschschweiz, romandie, suisse romande, mittelland]
    towns:
      [zurich=zurigo=zurique, geneva=genf=geneve=ginevra=ginebra=genebra, bern=berne=berna, basel=bale=basle=basilea,
       lucerne=luzern=lucerna, lausanne=losanna, biel=bienne, neuchatel=neuenburg, st gallen=st gall=san gallo,
       freiburg=fribourg=friburgo, sion=sitten, zug=zoug=zugo, chur=coire, solothurn=soleure, thun=thoune,
       schaffhausen=schaffhouse, winterthur=winterthour, delemont=delsberg, murten=morat, yverdon, lugano, aarau]
  - names: [germany, deutschland, allemagne, germania, alemania, alemanha]
    regions: [bavaria, bayern, baviere, baden wurttemberg, hesse, hessen, north rhine westphalia, nordrhein westfalen,
      nrw, lower saxony, niedersachsen, saxony, sachsen, rhineland palatinate, rheinland pfalz, schleswig holstein,
      thuringia, thuringen, saarland]
    towns:
      [berlin=berlino=berlim, munich=munchen=munique=monaco di baviera, cologne=koln=colonia, hamburg=hambourg=hamburgo,
       frankfurt oder, frankfurt=francfort=francoforte, nuremberg=nurnberg, hanover=hannover=hanovre, stuttgart,
       brunswick=braunschweig, aachen=aix la chapelle, mainz=mayence, konstanz=constance, dresden=dresde,
       bremen=breme, dusseldorf, leipzig, saarbrucken=sarrebruck]
  - names: [austria, osterreich, autriche]
    regions: [tyrol, tirol, styria, steiermark, upper austria, oberosterreich, lower austria, niederosterreich]
    towns: [vienna=wien=vienne=viena, salzburg=salzbourg, graz, linz]
  - names: [france, frankreich, francia]
    regions: [ile france, auvergne rhone alpes, grand est, occitanie, bretagne, brittany]
    towns: [paris=parigi, lyon=lyons=lione, strasbourg=strassburg, marseille=marseilles, mulhouse=mulhausen, nice=nizza]
  - names: [united kingdom, uk, great britain, grossbritannien, vereinigtes konigreich, royaume uni]
    regions: [england, angleterre, scotland, wales]
    towns: [london=londres=londra, edinburgh=edimbourg, manchester]
  - names: [united states, united states america, usa, us, vereinigte staaten, etats unis, estados unidos]
    regions: [california, texas, massachusetts, illinois, florida, colorado, oregon, virginia]
    towns: [new york=nyc, san francisco, los angeles]
  - names: [canada, kanada]
    regions: [ontario, british columbia]
    towns: [toronto, montreal]
  - {names: [italy, italien, italie, italia], towns: [milan=mailand=milano, rome=rom=roma, turin=torino]}
  - {names: [spain, spanien, espagne, espana], towns: [madrid, barcelona=barcelone]}
  - {names: [belgium, belgien, belgique], towns: [brussels=brussel=bruxelles, antwerp=antwerpen=anvers]}
  - {names: [netherlands, niederlande, pays bas, nederland], towns: [amsterdam, the hague=den haag=la haye]}
  - {names: [portugal], towns: [lisbon=lissabon=lisbonne=lisboa]}
  - {names: [poland, polen, pologne], towns: [warsaw=warschau=varsovie=warszawa]}
  - {names: [czechia, czech republic, tschechien], towns: [prague=prag=praha]}
  - {names: [denmark, danemark], towns: [copenhagen=kopenhagen=copenhague]}
  - {names: [sweden, schweden]}
  - {names: [ireland, irland, irlande]}
  - {names: [liechtenstein]}
  - {names: [brazil, brasil, brasilien, bresil]}
  - {names: [india, indien, inde]}
  - {names: [australia, australien, australie]}
