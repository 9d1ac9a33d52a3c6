# Enough places to learn which line of a card holds the place. Others are then found by their position.
# Lower case without accents. `shapes` are patterns; the others are names, separated by commas.
shapes:
  - \w{3,}(ingen|hausen|kirchen|ikon|shire)|bad \w+.*|[\w'-]+-(sur|sous|les|en|le|la)-[\w'-]+|\w+ (bei|an der|ob der) \w+
  - (\d+|multiple|various|mehrere|diverse|plusieurs) (locations|standorte|orte|lieux|sites)|(north|south)[- ](east|west)|\w+ (metropolitan|metro) area
countries: >-
  switzerland, schweiz, suisse, svizzera, germany, deutschland, allemagne, alemania, austria, osterreich, autriche, france,
  frankreich, liechtenstein, luxembourg, luxemburg, belgium, belgique, belgien, netherlands, niederlande, nederland, italy,
  italia, italien, italie, spain, espana, spanien, espagne, portugal, poland, polen, sweden, denmark, norway, finland, ireland,
  czechia, united kingdom, uk, england, scotland, wales, united states, usa, canada, mexico, brasil, brazil, australia,
  new zealand, india, singapore, japan, europe, europa, emea, dach, worldwide, anywhere, bundesweit, deutschlandweit,
  schweizweit, california, texas, florida, ontario, bayern, bavaria, hessen, sachsen, niedersachsen, baden-wurttemberg,
  nordrhein-westfalen, nrw, tirol, aargau, thurgau, tessin, ticino, wallis, valais, vaud, graubunden, ostschweiz,
  zentralschweiz, romandie, suisse romande, ile-de-france, bretagne, alabama, alaska, arizona, arkansas, colorado, connecticut,
  delaware, georgia, hawaii, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan,
  minnesota, mississippi, missouri, montana, nebraska, nevada, new hampshire, new jersey, new mexico, north carolina, north dakota,
  ohio, oklahoma, oregon, pennsylvania, rhode island, south carolina, south dakota, tennessee, utah, vermont, virginia,
  west virginia, wisconsin, wyoming, alberta, british columbia, manitoba, nova scotia, queensland, new south wales, kent, essex,
  surrey, devon, cornwall, somerset, west midlands, rheinland-pfalz, schleswig-holstein, thuringen, saarland, steiermark,
  karnten, vorarlberg, oberosterreich, niederosterreich
towns: >-
  zurich, zuerich, bern, berne, basel, bale, geneve, geneva, genf, lausanne, luzern, lucerne, winterthur, st. gallen, st.gallen,
  lugano, biel, bienne, biel/bienne, thun, zug, baar, cham, aarau, baden, olten, solothurn, chur, schaffhausen, frauenfeld,
  fribourg, neuchatel, sion, nyon, vevey, montreux, morges, yverdon-les-bains, la chaux-de-fonds, delemont, bulle, martigny,
  uster, wil, dubendorf, dietikon, kloten, wallisellen, schlieren, rapperswil, burgdorf, langenthal, liestal, schwyz, bellinzona,
  berlin, hamburg, munchen, munich, muenchen, koln, cologne, frankfurt, stuttgart, dusseldorf, leipzig, dortmund, essen, bremen,
  dresden, hannover, nurnberg, nuremberg, duisburg, bochum, wuppertal, bielefeld, bonn, munster, mannheim, karlsruhe, augsburg,
  wiesbaden, aachen, braunschweig, kiel, chemnitz, halle, magdeburg, freiburg, mainz, lubeck, erfurt, rostock, kassel, potsdam,
  saarbrucken, oldenburg, osnabruck, heidelberg, darmstadt, regensburg, ingolstadt, wurzburg, wolfsburg, ulm, heilbronn,
  gottingen, erlangen, jena, trier, koblenz, konstanz, tubingen, paderborn, wien, vienna, graz, linz, salzburg, innsbruck,
  klagenfurt, villach, wels, dornbirn, bregenz, vaduz, paris, marseille, lyon, toulouse, nice, nantes, montpellier, strasbourg,
  bordeaux, lille, rennes, reims, grenoble, dijon, angers, annecy, mulhouse, metz, nancy, tours, rouen, caen, brest, orleans,
  aix-en-provence, clermont-ferrand, la defense, bruxelles, brussels, liege, antwerpen, gent, amsterdam, rotterdam, utrecht,
  eindhoven, den haag, london, manchester, birmingham, leeds, glasgow, edinburgh, bristol, liverpool, cambridge, oxford, cardiff,
  belfast, sheffield, nottingham, newcastle, reading, brighton, york, dublin, cork, madrid, barcelona, valencia, sevilla, lisbon,
  lisboa, porto, milano, milan, roma, rome, torino, bologna, stockholm, copenhagen, oslo, helsinki, warsaw, krakow, prague,
  budapest, new york, san francisco, los angeles, chicago, boston, seattle, austin, denver, atlanta, dallas, houston, miami,
  washington, san diego, san jose, portland, toronto, vancouver, montreal, ottawa, quebec, sydney, melbourne, brisbane, perth,
  auckland, bangalore, dubai, tokyo, sao paulo
