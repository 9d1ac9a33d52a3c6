# Countries by their ISO code, with their regions and towns. `=` joins the names of one town.
#
# `names`, `regions` and `towns` decide whether two postings name one place. A town there swallows what follows it
# (Berlin-Kreuzberg is Berlin), and the marks stored for postings are made from them: to change these three lists,
# add a migration that makes the marks again. The `more_` lists are only recognised, and may grow freely.
# In the first three, a name without its "de" or "of" matches with or without it.
# `codes` count only in capitals, and `calling` is the country's calling code.
countries:
  CH:
    calling: "41"
    names: [Switzerland, Schweiz, Suisse, Svizzera, Suiza, Suíça, CH]
    codes: CHE ZH SG AG TG
    regions: [Aargau, Argovie, Thurgau, Thurgovie, Vaud, Waadt, Valais, Wallis, Ticino, Tessin, Graubünden, Grisons,
      Basel-Landschaft, Baselland, Ostschweiz, Zentralschweiz, Deutschschweiz, Romandie, Suisse romande, Mittelland]
    more_regions: Westschweiz
    towns: [Zürich=Zurigo=Zurique, Geneva=Genf=Genève=Ginevra=Ginebra=Genebra, Bern=Berne=Berna, Basel=Bâle=Basle=Basilea,
      Lucerne=Luzern=Lucerna, Lausanne=Losanna, Biel=Bienne, Neuchâtel=Neuenburg, St. Gallen=St-Gall=San Gallo,
      Freiburg=Fribourg=Friburgo, Sion=Sitten, Zug=Zoug=Zugo, Chur=Coire, Solothurn=Soleure, Thun=Thoune,
      Schaffhausen=Schaffhouse, Winterthur=Winterthour, Delémont=Delsberg, Murten=Morat, Yverdon, Lugano, Aarau]
    more_towns: [Biel/Bienne, Baar, Cham, Baden, Olten, Frauenfeld, Nyon, Vevey, Montreux, Morges, Yverdon-les-Bains,
      La Chaux-de-Fonds, Bulle, Martigny, Uster, Wil, Dübendorf, Dietikon, Kloten, Wallisellen, Schlieren, Rapperswil,
      Burgdorf, Langenthal, Liestal, Schwyz, Bellinzona, Köniz, Ittigen, Rotkreuz, Visp]
  DE:
    calling: "49"
    names: Germany Deutschland Allemagne Germania Alemania Alemanha
    codes: DE DEU
    regions: [Bavaria, Bayern, Bavière, Baden-Württemberg, Hesse, Hessen, North Rhine-Westphalia, Nordrhein-Westfalen, NRW,
      Lower Saxony, Niedersachsen, Saxony, Sachsen, Rhineland-Palatinate, Rheinland-Pfalz, Schleswig-Holstein, Thuringia,
      Thüringen, Saarland]
    more_regions: Brandenburg Breisgau
    towns: [Berlin=Berlino=Berlim, Munich=München=Munique=Monaco di Baviera, Cologne=Köln=Colonia, Hamburg=Hambourg=Hamburgo,
      Frankfurt (Oder), Frankfurt=Francfort=Francoforte, Nuremberg=Nürnberg, Hanover=Hannover=Hanovre, Stuttgart,
      Brunswick=Braunschweig, Aachen=Aix-la-Chapelle, Mainz=Mayence, Konstanz=Constance, Dresden=Dresde, Bremen=Brême,
      Düsseldorf, Leipzig, Saarbrücken=Sarrebruck]
    more_towns: >-
      Dortmund Essen Duisburg Bochum Wuppertal Bielefeld Bonn Münster Mannheim Karlsruhe Augsburg Wiesbaden Kiel Chemnitz
      Halle Magdeburg Lübeck Erfurt Rostock Kassel Potsdam Oldenburg Osnabrück Heidelberg Darmstadt Regensburg Ingolstadt
      Würzburg Wolfsburg Ulm Heilbronn Göttingen Erlangen Jena Trier Koblenz Tübingen Paderborn Lörrach
  AT:
    calling: "43"
    names: Austria Österreich Autriche
    codes: AT AUT
    regions: [Tyrol, Tirol, Styria, Steiermark, Upper Austria, Oberösterreich, Lower Austria, Niederösterreich]
    more_regions: Kärnten Vorarlberg Burgenland
    towns: Vienna=Wien=Vienne=Viena Salzburg=Salzbourg Graz Linz
    more_towns: [Innsbruck, Klagenfurt, Villach, Wels, St. Pölten, Dornbirn, Bregenz, Steyr]
  LI: {calling: "423", names: Liechtenstein, more_towns: Vaduz}
  FR:
    calling: "33"
    names: France Frankreich Francia
    codes: FRA
    regions: [Île France, Auvergne-Rhône-Alpes, Grand Est, Occitanie, Bretagne, Brittany]
    more_regions: Île-de-France
    towns: Paris=Parigi Lyon=Lyons=Lione Strasbourg=Strassburg Marseille=Marseilles Mulhouse=Mülhausen Nice=Nizza
    more_towns: [Toulouse, Nantes, Montpellier, Bordeaux, Lille, Rennes, Reims, Grenoble, Dijon, Angers, Annecy, Metz, Nancy,
      Tours, Rouen, Caen, Brest, Orléans, Aix-en-Provence, Clermont-Ferrand, La Défense]
  GB:
    calling: "44"
    names: [United Kingdom, UK, Great Britain, Grossbritannien, Vereinigtes Königreich, Royaume-Uni]
    more_names: England Scotland Wales
    codes: GB
    regions: England Angleterre Scotland Wales
    more_regions: [Kent, Essex, Surrey, Devon, Cornwall, Somerset, West Midlands]
    towns: London=Londres=Londra Edinburgh=Édimbourg Manchester
    more_towns: >-
      Birmingham Leeds Glasgow Bristol Liverpool Cambridge Oxford Cardiff Belfast Sheffield Nottingham Newcastle Reading
      Brighton York
  US:
    names: [United States, United States America, USA, US, Vereinigte Staaten, États-Unis, Estados Unidos]
    more_names: [United States of America, U.S.]
    codes: >-
      AL AK AZ CA CO CT DC FL GA HI IA ID IL KS KY LA MA MD ME MI MN MO MS MT NC ND NH NJ NM NV NY OH OK OR PA RI SC SD TN TX
      UT VA VT WA WI WV WY
    regions: California Texas Massachusetts Illinois Florida Colorado Oregon Virginia
    more_regions: [Alabama, Alaska, Arizona, Arkansas, Connecticut, Delaware, Georgia, Hawaii, Idaho, Indiana, Iowa, Kansas,
      Kentucky, Louisiana, Maine, Maryland, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada,
      New Hampshire, New Jersey, New Mexico, North Carolina, North Dakota, Ohio, Oklahoma, Pennsylvania, Rhode Island,
      South Carolina, South Dakota, Tennessee, Utah, Vermont, Washington, West Virginia, Wisconsin, Wyoming]
    towns: [New York=NYC, San Francisco, Los Angeles]
    more_towns: [Chicago, Boston, Seattle, Austin, Denver, Atlanta, Dallas, Houston, Miami, San Diego, San Jose, Portland,
      Philadelphia]
  CA:
    names: Canada Kanada
    regions: [Ontario, British Columbia]
    more_regions: [Alberta, Manitoba, Nova Scotia]
    towns: Toronto Montréal
    more_towns: Vancouver Ottawa Calgary Québec
  IT: {names: Italy Italien Italie Italia, towns: Milan=Mailand=Milano Rome=Rom=Roma Turin=Torino, more_towns: Bologna}
  ES: {names: Spain Spanien Espagne España, towns: Madrid Barcelona=Barcelone, more_towns: Valencia Sevilla}
  BE: {calling: "32", names: Belgium Belgien Belgique, towns: Brussels=Brüssel=Bruxelles Antwerp=Antwerpen=Anvers,
    more_towns: Liège Gent}
  NL: {calling: "31", names: Netherlands Niederlande Pays-Bas Nederland, more_names: [The Netherlands],
    towns: [Amsterdam, The Hague=Den Haag=La Haye], more_towns: Rotterdam Utrecht Eindhoven}
  LU: {calling: "352", more_names: Luxembourg Luxemburg}
  PT: {names: Portugal, towns: Lisbon=Lissabon=Lisbonne=Lisboa, more_towns: Porto}
  PL: {names: Poland Polen Pologne, towns: Warsaw=Warschau=Varsovie=Warszawa, more_towns: Kraków}
  CZ: {names: [Czechia, Czech Republic, Tschechien], towns: Prague=Prag=Praha}
  DK: {names: Denmark Dänemark, towns: Copenhagen=Kopenhagen=Copenhague}
  SE: {names: Sweden Schweden, more_towns: Stockholm}
  "NO": {more_names: Norway Norwegen Norvège, more_towns: Oslo}
  FI: {more_names: Finland Finnland Finlande, more_towns: Helsinki}
  HU: {more_names: Hungary Ungarn Hongrie, more_towns: Budapest}
  IE: {calling: "353", names: Ireland Irland Irlande, more_towns: Dublin Cork}
  BR: {names: Brazil Brasil Brasilien Brésil, more_towns: [São Paulo]}
  MX: {more_names: Mexico Mexiko Mexique}
  IN: {names: India Indien Inde, more_towns: Bangalore}
  AU: {calling: "61", names: Australia Australien Australie, more_regions: [Queensland, New South Wales],
    more_towns: Sydney Melbourne Brisbane Perth}
  NZ: {more_names: [New Zealand, Neuseeland, Nouvelle-Zélande], more_towns: Auckland}
  SG: {more_names: Singapore Singapur Singapour}
  JP: {more_names: Japan Japon, more_towns: Tokyo}
  AE: {more_names: [United Arab Emirates], more_towns: Dubai}

# Towns that say nothing about the country: they lie in several, or are other words or people's names too.
doubtful_towns: >-
  Nice Reading Halle Bulle Baden Tours Cork Angers Nancy York Sitten Constance Freiburg Cambridge Wil Birmingham Newcastle
  Brunswick Hanover Vienne Oxford Burgdorf Cham Neuenburg Lyons
# Larger than a country, or the whole of one.
areas: Europe Europa EMEA DACH worldwide anywhere bundesweit deutschlandweit schweizweit
# Patterns for what looks like a place without being listed, in folded text.
shapes:
  - \w{3,}(ingen|hausen|kirchen|ikon|shire)|bad \w+.*|[\w\x27-]+-(sur|sous|les|en|le|la)-[\w\x27-]+|\w+ (bei|an der|ob der) \w+
  - (\d+|multiple|various|mehrere|diverse|plusieurs) (locations|standorte|orte|lieux|sites)|(north|south)[- ](east|west)|\w+ (metropolitan|metro) area
