# What does and does not tell two employers, titles or places apart.
# Entries are lower case and without accents. Legal forms are in legal_forms.yaml, towns and countries in places.yaml.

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
