# Invented alerts with the clutter of real ones. A job is "title | company | place | a piece of its link".
- name: search engine digest with highlighted words
  from: Web Alerts <alerts-noreply@search.example>
  subject: Web Alert - "controller" stelle
  html: |
    <div><span>"controller" stelle</span><div>Tägliches Update ⋅ 4. Januar 2027</div></div><table><tr><td>WEB</td></tr>
    <tr><td><div><span><a href="https://www.search.example/url?rct=j&sa=t&url=https://stellen.example/inserat/88123&ct=ga&usg=AOv">Senior <b>Controller</b> (m/w/d) bei Alpwerk AG in Thun - stellen.example</a></span>
    <div><div><a><span>stellen.example</span></a></div><div>Als <b>Controller</b> verantworten Sie die Planung und das Reporting für drei Werke ...</div></div>
    <table><tr><td><a href="https://www.search.example/alerts/share?ru=https://stellen.example/inserat/88123&ss=fb"><img alt="Facebook"></a></td>
    <td><a href="https://www.search.example/alerts/feedback?ffu=https://stellen.example/inserat/88123">Als nicht relevant markieren</a></td></tr></table></div></td></tr>
    <tr><td><div><span><a href="https://www.search.example/url?rct=j&sa=t&url=https://karriere.example/jobs/55102&ct=ga&usg=AOv">Business <b>Controller</b> 80% - Mühle Wettstein GmbH - Aarau</a></span>
    <div><div><a><span>Karriereportal</span></a></div><div>Wir suchen per sofort eine Persönlichkeit, die Zahlen liebt und gerne ...</div></div>
    <table><tr><td><a href="https://www.search.example/alerts/feedback?ffu=x">Als nicht relevant markieren</a></td></tr></table></div></td></tr></table>
    <a href="https://www.search.example/alerts/remove?s=AB2">Abbestellen</a>
  jobs:
    - Senior Controller (m/w/d) | Alpwerk AG | Thun | stellen.example/inserat/88123
    - Business Controller 80% | Mühle Wettstein GmbH | Aarau | karriere.example/jobs/55102
- name: cards with bullet points and a course among them
  from: Findr Job Mail <jobmail@s.findr.example>
  subject: 12 new jobs for warehouse in Geelong
  html: |
    <h2>Hi Robin, we've found 12 new jobs</h2><p>Warehouse Operator in <b>Geelong VIC</b></p>
    <a href="https://email.findr.example/uni/ss/c/aa1"><table><tr><td style="font-size:18px">Forklift Driver</td></tr><tr><td>Bayline Freight</td></tr><tr><td>Corio, Geelong VIC</td></tr><tr><td>$34 per hour + super</td></tr><tr><td><ul><li>Immediate start</li><li>Supportive team leader</li></ul></td></tr></table></a>
    <a href="https://email.findr.example/uni/ss/c/aa2"><table><tr><td style="font-size:18px">Pick Packer - Afternoons</td></tr><tr><td>Private Advertiser</td></tr><tr><td>Lara, Geelong VIC</td></tr></table></a>
    <div><h3><a href="https://email.findr.example/uni/ss/c/ad">Become a certified project manager in 6 weeks</a></h3><p>Findr Learning</p><a href="https://email.findr.example/uni/ss/c/ad2">Learn more</a></div>
    <a href="https://email.findr.example/uni/ss/c/aa3"><table><tr><td style="font-size:18px">Storeperson</td></tr><tr><td>Otway Timber Pty Ltd</td></tr><tr><td>Colac VIC</td></tr><tr><td>Posted on 3 Jan 2027</td></tr></table></a>
    <a href="https://email.findr.example/uni/ss/c/zz">Unsubscribe</a>
  jobs:
    - Forklift Driver | Bayline Freight | Corio, Geelong VIC | aa1
    - Pick Packer - Afternoons | Private Advertiser | Lara, Geelong VIC | aa2
    - Storeperson | Otway Timber Pty Ltd | Colac VIC | aa3
- name: an employer's own alert names no company on its cards
  from: Helvora Careers <helvora-jobnotification@noreply.boards.example>
  subject: New jobs posted from jobs.helvora.example
  html: |
    <p>You are receiving this email because you joined the Helvora Talent Community.</p><p>Your Job Agent matched the following jobs:</p><b>Jobs</b><br>
    <a href="https://jobs.helvora.example/job/Basel-QA/1123001/?from=email&refid=99&utm_source=J2WEmail&eid=77">QA Specialist - Basel, CH</a><br>
    <a href="https://jobs.helvora.example/job/Stein-Lab/1123002/?from=email&refid=99&eid=77">Lab Technician - Biologics - Stein, CH</a><br>
    <a href="https://jobs.helvora.example/job/Visp-Ops/1123003/?from=email&refid=99&eid=77">Process Excellence - Visp, CH</a><br><br>
    <a href="https://jobs.helvora.example/unsubscribe/?id=77">Unsubscribe</a>
  jobs:
    - QA Specialist | Helvora | Basel, CH | 1123001
    - Lab Technician - Biologics | Helvora | Stein, CH | 1123002
    - Process Excellence | Helvora | Visp, CH | 1123003
- name: jobs grouped under their companies
  from: Launchpad <team@launchpad.example>
  subject: Robin, 3 startups want people like you
  html: |
    <div><h2><a href="https://launchpad.example/company/mossy">Mossy</a></h2><p>Software that waters your plants so you never have to think about it.</p>
    <div><a href="https://launchpad.example/jobs/301-backend">Backend Engineer</a><div>Berlin · €70k – €85k</div></div>
    <div><a href="https://launchpad.example/jobs/302-design">Product Designer</a><div>Remote · €60k – €70k</div></div></div>
    <div><h2><a href="https://launchpad.example/company/kiln">Kiln Robotics</a></h2><p>Robots for potteries of every size, from the studio to the plant.</p>
    <div><a href="https://launchpad.example/jobs/303-sales">Founding Account Executive</a><div>London · £60k</div></div></div>
    <a href="https://launchpad.example/settings">Unsubscribe</a>
  jobs:
    - Backend Engineer | Mossy | Berlin | 301-
    - Product Designer | Mossy | Remote | 302-
    - Founding Account Executive | Kiln Robotics | London | 303-
- name: a public agency's text mail
  from: Arbeitsvermittlung <keine-antwort@amt.example>
  subject: Neue Treffer zu Ihrer gespeicherten Suche "Erzieher"
  text: |
    Sehr geehrte Kundin, sehr geehrter Kunde,

    zu Ihrer Suche gibt es 2 neue Stellenangebote:

    Stellenangebot 1
    Titel des Stellenangebots: Erzieher/in für die Krippe
    Beruf: Erzieher/in
    Arbeitgeber: Kinderland Süd e.V.
    Arbeitsort: 79576 Weil am Rhein
    Eintrittsdatum: 01.03.2027
    Link zum Stellenangebot:
    https://amt.example/suche/jobdetail/10000-1199-S

    Stellenangebot 2
    Titel des Stellenangebots: Gruppenleitung Hort
    Beruf: Sozialpädagoge/in
    Arbeitgeber: Stadt Lörrach
    Arbeitsort: Lörrach
    Link zum Stellenangebot:
    https://amt.example/suche/jobdetail/10000-1200-S

    Mit freundlichen Grüßen
  jobs:
    - Erzieher/in für die Krippe | Kinderland Süd e.V. | 79576 Weil am Rhein | 1199-S
    - Gruppenleitung Hort | Stadt Lörrach | Lörrach | 1200-S
- name: one job with its whole description above the button
  from: Talentia <bonjour@talentia.example>
  subject: Un poste pour vous chez Cendrine
  html: |
    <p>Bonjour Robin,</p><h1>Gestionnaire de paie (H/F)</h1><p>Cendrine</p><p>Nantes - 44</p><p>CDI</p>
    <h2>Vos missions</h2><ul><li>Établir 400 bulletins</li><li>Support au responsable RH</li><li>Déclarations sociales</li></ul>
    <h2>Profil</h2><ul><li>Comptable ou équivalent</li><li>Trois ans d'expérience</li></ul>
    <p><a href="https://t.talentia.example/c/91ab">Je découvre l'offre</a></p><p><a href="https://t.talentia.example/c/91ac">Ne plus recevoir ces emails</a></p>
  jobs: [Gestionnaire de paie (H/F) | Cendrine | Nantes - 44 | 91ab]
- name: related searches and articles below the jobs
  from: Workly <alerts@workly.example>
  subject: "Accountant: 2 new jobs"
  html: |
    <table><tr><td><a href="https://c.workly.example/x/s0">Accountant</a> in <a href="https://c.workly.example/x/s00">Cardiff</a></td></tr></table>
    <table><tr><td><h2><a href="https://c.workly.example/x/j1">Management Accountant</a></h2><p>Posted by Severn Partners</p><p>Cardiff, South Glamorgan</p><p>Up to £48,000 per annum</p><a href="https://c.workly.example/x/v1">Save</a></td></tr></table>
    <table><tr><td><h2><a href="https://c.workly.example/x/j2">Finance Business Partner</a></h2><p>Posted by Dŵr Glas</p><p>Newport, Gwent</p><p>Competitive salary</p><a href="https://c.workly.example/x/v2">Save</a></td></tr></table>
    <h3>Related searches</h3><p><a href="https://c.workly.example/x/s1">Financial Controller</a></p><p><a href="https://c.workly.example/x/s2">Assistant Accountant</a></p><p><a href="https://c.workly.example/x/s3">Payroll Manager in Bristol</a></p>
    <h3>Career advice</h3><p><a href="https://c.workly.example/x/a1">What does a finance director earn?</a></p>
    <p>Workly Ltd, London</p><a href="https://c.workly.example/x/u">Unsubscribe</a>
  jobs:
    - Management Accountant | Severn Partners | Cardiff, South Glamorgan | j1
    - Finance Business Partner | Dŵr Glas | Newport, Gwent | j2
- name: two cards side by side in each row
  from: Jobwiese <hallo@jobwiese.example>
  subject: Frisch für dich gepflückt
  html: |
    <table><tr><td><img alt="Logo"><p>Stadt Zürich</p><h3>Gärtner*in</h3><p>60–80 % | Zürich</p><a href="https://jobwiese.example/j/8f2k1">Mehr erfahren →</a></td>
    <td><p>Kanton Bern</p><h3>Fachspezialist:in Wald</h3><p>100 % | Spiez</p><a href="https://jobwiese.example/j/8f2k2">Mehr erfahren →</a></td></tr>
    <tr><td><p>Pro Auen</p><h3>Fundraising &amp; Kommunikation</h3><p>50 % | Brugg AG</p><a href="https://jobwiese.example/j/8f2k3">Mehr erfahren →</a></td><td></td></tr></table>
    <a href="https://jobwiese.example/abmelden?t=1">Abmelden</a>
  jobs:
    - Gärtner*in | Stadt Zürich | Zürich | 8f2k1
    - Fachspezialist:in Wald | Kanton Bern | Spiez | 8f2k2
    - Fundraising & Kommunikation | Pro Auen | Brugg AG | 8f2k3
- name: a language and buttons that no table knows
  from: Työt <noreply@tyot.example>
  subject: Uusia työpaikkoja sinulle
  html: |
    <div><h3>Sairaanhoitaja</h3><p>Pohjan Hoiva Oy</p><p>Oulu</p><a href="https://tyot.example/jobs/4410">Katso ilmoitus</a></div>
    <div><h3>Kirjanpitäjä</h3><p>Tilikallio</p><p>Helsinki</p><a href="https://tyot.example/jobs/4411">Katso ilmoitus</a></div>
    <div><h3>Ohjelmistokehittäjä</h3><p>Revontuli Oy</p><p>Tampere</p><a href="https://tyot.example/jobs/4412">Katso ilmoitus</a></div>
    <a href="https://tyot.example/peru">Peru tilaus</a>
  jobs:
    - Sairaanhoitaja | Pohjan Hoiva Oy | Oulu | 4410
    - Kirjanpitäjä | Tilikallio | Helsinki | 4411
    - Ohjelmistokehittäjä | Revontuli Oy | Tampere | 4412
- name: a button in words of its own
  from: Pathfinder <matches@pathfinder.example>
  subject: Your weekly shortlist
  html: |
    <section><p><b>Site Reliability Engineer</b></p><p>Lumen Rail</p><p>Glasgow</p><p><a href="https://go.pathfinder.example/e/a1x9">Sounds like me</a> <a href="https://go.pathfinder.example/e/n1x9">Not for me</a></p></section>
    <section><p><b>Platform Lead</b></p><p>Orchard Bank plc</p><p>Edinburgh</p><p><a href="https://go.pathfinder.example/e/a2x9">Sounds like me</a> <a href="https://go.pathfinder.example/e/n2x9">Not for me</a></p></section>
  jobs:
    - Site Reliability Engineer | Lumen Rail | Glasgow | a1x9
    - Platform Lead | Orchard Bank plc | Edinburgh | a2x9
- name: footnote links
  from: jobs@campus.example
  subject: Academic vacancies this week
  text: |
    Lecturer in Marine Biology [1]
    University of Wexmoor - Faculty of Science
    Location: Plymouth
    Closes: 31 January 2027

    Research Fellow, Soil Carbon [2]
    Rothmere Institute
    Location: Harpenden
    Closes: 14 February 2027

    Stop these emails [3]

    [1] https://campus.example/job/DKX101/lecturer
    [2] https://campus.example/job/DKX102/fellow
    [3] https://campus.example/stop/abc
  jobs:
    - Lecturer in Marine Biology | University of Wexmoor - Faculty of Science | Plymouth | DKX101
    - Research Fellow, Soil Carbon | Rothmere Institute | Harpenden | DKX102
- name: a badge above a bare sponsored link
  from: Board <alert@board.example>
  subject: 2 neue Jobs als Koch
  text: |
    Koch (m/w/d)
    Gasthof Linde - Ulm
    Schnellbewerbung
    https://board.example/pagead/clk?ad=AAA111

    Sous Chef
    Hotel Seeblick GmbH - Lindau
    Easily apply
    https://board.example/pagead/clk?ad=AAA222
  jobs:
    - Koch (m/w/d) | Gasthof Linde | Ulm | AAA111
    - Sous Chef | Hotel Seeblick GmbH | Lindau | AAA222
- name: titles that sound like menu items
  from: Werkplatz <noreply@werkplatz.example>
  subject: New jobs for you
  html: |
    <div><a href="https://c.werkplatz.example/k1">Change Manager</a><p>Save the Rivers · London</p></div>
    <div><a href="https://c.werkplatz.example/k2">Share Plans Administrator</a><p>We Are Mint · Leeds</p></div>
    <div><a href="https://c.werkplatz.example/k3">Privacy Counsel</a><p>Hello Garden · Bristol</p></div>
    <div><a href="https://c.werkplatz.example/k4">Help Center Agent, 100%</a><p>Jobs & Co. GmbH · Bonn</p></div>
    <div><a href="https://c.werkplatz.example/k5">Sales Executive - £35k + commission</a><p>3M · York</p></div>
    <div><a href="https://c.werkplatz.example/k6">Early Years Teacher</a><p>First Steps Nursery · Bath</p></div>
    <div><a href="https://c.werkplatz.example/k7">Manage alerts</a><p>Werkplatz AG · Zug</p></div>
  jobs:
    - Change Manager | Save the Rivers | London | k1
    - Share Plans Administrator | We Are Mint | Leeds | k2
    - Privacy Counsel | Hello Garden | Bristol | k3
    - Help Center Agent, 100% | Jobs & Co. GmbH | Bonn | k4
    - Sales Executive - £35k + commission | 3M | York | k5
    - Early Years Teacher | First Steps Nursery | Bath | k6
- name: forwarded as a quotation
  from: Robin <robin@gmail.com>
  subject: "WG: 2 neue Stellen"
  text: |
    Schau mal.

    > Von: Suchabo <abo@werkplatz.example>
    > Betreff: 2 neue Stellen
    >
    > Polymechaniker EFZ
    > Drehwerk AG, Wil SG
    > https://werkplatz.example/stelle/5501
    >
    > Leiterin Einkauf
    > Tobler & Frei, Gossau
    > https://werkplatz.example/stelle/5502
  jobs:
    - Polymechaniker EFZ | Drehwerk AG | Wil SG | 5501
    - Leiterin Einkauf | Tobler & Frei | Gossau | 5502
- name: the company sentence
  from: Emploi Ouest <alerte@emploi-ouest.example>
  subject: 2 offres à ne pas manquer
  html: |
    <p><a href="https://emploi-ouest.example/offre/771">Biscuiterie Kervan recrute un Technicien de maintenance H/F à Quimper</a></p>
    <p><a href="https://emploi-ouest.example/offre/772">Armor Voiles recrute une Assistante commerciale à Lorient</a></p>
  jobs:
    - Technicien de maintenance H/F | Biscuiterie Kervan | Quimper | 771
    - Assistante commerciale | Armor Voiles | Lorient | 772
- name: place and workload between title and company
  from: Jobabo <jobabo@stellen.example>
  subject: Ihr Jobabo vom 4. Januar
  html: |
    <table><tr><td><span>Heute</span><br><a href="https://stellen.example/de/job/11a22"><strong>Teamleiter/in Logistik</strong></a><br><span>Arbeitsort: Pratteln</span><br><span>80 – 100%</span><br><span>Festanstellung</span><br><b>Rheinlager AG</b></td></tr>
    <tr><td><span>Gestern</span><br><a href="https://stellen.example/de/job/11a23"><strong>Disponent/in</strong></a><br><span>Arbeitsort: Muttenz</span><br><span>100%</span><br><span>Temporär</span><br><b>Cargo Nord</b></td></tr></table>
  jobs:
    - Teamleiter/in Logistik | Rheinlager AG | Pratteln | 11a22
    - Disponent/in | Cargo Nord | Muttenz | 11a23
- name: a link that wraps table rows
  from: Hirely <noreply@hirely.example>
  subject: Jobs you might like
  html: |
    <table><a href="https://hirely.example/jobs/9001"><tr><td><b>UX Researcher</b></td></tr><tr><td>Pinecone Labs</td></tr><tr><td>Dublin</td></tr></a></table>
    <table><a href="https://hirely.example/jobs/9002"><tr><td><b>Content Designer</b></td></tr><tr><td>Marlow</td></tr><tr><td>Cork</td></tr></a></table>
  jobs:
    - UX Researcher | Pinecone Labs | Dublin | 9001
    - Content Designer | Marlow | Cork | 9002
- name: a text title broken over two lines
  from: alerts@civic.example
  subject: Your saved search has 2 new results
  text: |
    Senior Policy Adviser for Coastal Resilience and Flood Risk Management
    (Maternity Cover)
    Department for Shorelines
    York
    https://civic.example/vacancy/60011

    DATA ANALYST
    Office for Weights
    Newport
    https://civic.example/vacancy/60012
  jobs:
    - Senior Policy Adviser for Coastal Resilience and Flood Risk Management (Maternity Cover) | Department for Shorelines | York | 60011
    - DATA ANALYST | Office for Weights | Newport | 60012
- name: the company's profile is a link under a plain title
  from: Karrierewelt <news@karrierewelt.example>
  subject: Neue Jobs für Sie
  html: |
    <div><h3>Bilanzbuchhalter (m/w/d)</h3><a href="https://l.karrierewelt.example/f1">Steiner Consultants</a><p>Linz</p><a href="https://l.karrierewelt.example/j1">Job ansehen</a></div>
    <div><h3>Lohnverrechnung</h3><a href="https://l.karrierewelt.example/f2">Almtal Milch eGen</a><p>Gmunden</p><a href="https://l.karrierewelt.example/j2">Job ansehen</a></div>
  jobs:
    - Bilanzbuchhalter (m/w/d) | Steiner Consultants | Linz | j1
    - Lohnverrechnung | Almtal Milch eGen | Gmunden | j2
- name: a table whose head names the columns
  from: Stellenbörse <boerse@verband.example>
  subject: Aktuelle Stellenangebote
  html: |
    <table><tr><th>Ort</th><th>Bereich</th><th>Stelle</th><th>Arbeitgeber</th></tr>
    <tr><td>Eutin</td><td>Archivwesen</td><td><a href="https://verband.example/?p=4101">Archivar (m/w/d)</a></td><td>Kreis Ostholstein</td></tr>
    <tr><td>Plön</td><td>Museen</td><td><a href="https://verband.example/?p=4102">Kuratorin</a></td><td>Schlossmuseum</td></tr></table>
  jobs:
    - Archivar (m/w/d) | Kreis Ostholstein | Eutin | p=4101
    - Kuratorin | Schlossmuseum | Plön | p=4102
- name: a logo cell, the company above and chips below
  from: Jungle <hello@jungle.example>
  subject: De nouveaux jobs pour vous 🔥
  html: |
    <table><tr><td><a href="https://e.jungle.example/e/c/l1"><img alt="logo"></a></td><td><table><tr><td><a href="https://e.jungle.example/e/c/c1" style="font-size:12px">PAPILLON</a></td></tr><tr><td><a href="https://e.jungle.example/e/c/t1" style="font-size:18px;font-weight:600">Product Owner Mobile</a></td></tr><tr><td><a href="https://e.jungle.example/e/c/p1" style="font-size:12px">CDI - Paris</a></td></tr></table></td></tr></table>
    <table><tr><td><a href="https://e.jungle.example/e/c/l2"><img alt="logo"></a></td><td><table><tr><td><a href="https://e.jungle.example/e/c/c2" style="font-size:12px">MAISON LUNE</a></td></tr><tr><td><a href="https://e.jungle.example/e/c/t2" style="font-size:18px;font-weight:600">Growth Hacker</a></td></tr><tr><td><a href="https://e.jungle.example/e/c/p2" style="font-size:12px">Stage (6 mois) - Boulogne-Billancourt</a></td></tr></table></td></tr></table>
    <a href="https://e.jungle.example/e/c/u">Se désinscrire</a>
  jobs:
    - Product Owner Mobile | PAPILLON | Paris | t1
    - Growth Hacker | MAISON LUNE | Boulogne-Billancourt | t2
- name: rank numbers and scores
  from: Matchbox <digest@matchbox.example>
  subject: Your top picks for Monday
  html: |
    <table><tr><td>1</td><td><a href="https://matchbox.example/p/ax81">Staff Accountant</a><br><i>Greyfield &amp; Sons</i> — Tulsa, OK<br>Match: 94%</td></tr>
    <tr><td>2</td><td><a href="https://matchbox.example/p/ax82">Accounts Payable</a><br><i>Red Mesa Foods</i> — Broken Arrow, OK<br>Match: 88%</td></tr></table><a href="https://matchbox.example/prefs">Email preferences</a>
  jobs:
    - Staff Accountant | Greyfield & Sons | Tulsa, OK | ax81
    - Accounts Payable | Red Mesa Foods | Broken Arrow, OK | ax82
- name: the teaser stands between title and company
  from: Stellenpost <post@stellenpost.example>
  subject: 2 Treffer für "Elektro"
  html: |
    <div><h3><a href="https://stellenpost.example/a/551">Elektroinstallateur EFZ</a></h3><p>Sie installieren Anlagen in Neu- und Umbauten und betreuen unsere Lernenden.</p><p>Blitz Elektro AG | 6210 Sursee</p></div>
    <div><h3><a href="https://stellenpost.example/a/552">Servicetechniker Photovoltaik</a></h3><p>Für unser wachsendes Team suchen wir eine selbständige Persönlichkeit.</p><p>Sonnwerk | 6280 Hochdorf</p></div>
  jobs:
    - Elektroinstallateur EFZ | Blitz Elektro AG | 6210 Sursee | a/551
    - Servicetechniker Photovoltaik | Sonnwerk | 6280 Hochdorf | a/552
- name: Italian text
  from: Lavoro Ticino <avvisi@lavoro.example>
  subject: Nuove offerte di lavoro per te
  text: |
    Ciao Robin,

    » Impiegata di commercio 60%
      presso Fiduciaria Ceresio SA, Lugano
      https://lavoro.example/offerta/2201?uid=abc123

    » Magazziniere
      presso Trasporti Rossi, Mendrisio
      https://lavoro.example/offerta/2202?uid=abc123
  jobs:
    - Impiegata di commercio 60% | Fiduciaria Ceresio SA | Lugano | offerta/2201
    - Magazziniere | Trasporti Rossi | Mendrisio | offerta/2202
- name: a list in a letter from an employer's system
  from: Norvane <norvane@workflow.example>
  subject: Job Alert - new openings at Norvane
  html: |
    <p>Dear Robin,</p><p>The following jobs match your alert "Finance":</p>
    <p><a href="https://norvane.wd3.example/en-US/ext/job/Zurich/Treasury-Analyst_R1001">Treasury Analyst</a> (R1001) - Zurich</p>
    <p><a href="https://norvane.wd3.example/en-US/ext/job/Baar/Tax-Manager_R1002">Tax Manager</a> (R1002) - Baar</p>
  jobs:
    - Treasury Analyst | Norvane | Zurich | R1001
    - Tax Manager | Norvane | Baar | R1002
- name: company and title in one heading
  from: Remote Weekly <jobs@remoteweekly.example>
  subject: 3 fresh remote jobs
  html: |
    <h3>Programming</h3><ul><li><a href="https://remoteweekly.example/remote-jobs/tidal-rails">Tidal: Senior Rails Developer</a></li><li><a href="https://remoteweekly.example/remote-jobs/moss-ios">Moss Labs: iOS Engineer</a></li></ul>
    <h3>Support</h3><ul><li><a href="https://remoteweekly.example/remote-jobs/beacon-support">Beacon: Customer Happiness</a></li></ul>
  jobs:
    - "Senior Rails Developer | Tidal |  | tidal-rails"
    - "iOS Engineer | Moss Labs |  | moss-ios"
    - "Customer Happiness | Beacon |  | beacon-support"
- name: text with dotted leaders and upper-case labels
  from: JobRobot <robot@jobrobot.example>
  subject: JobRobot Tagesliste
  text: |
    ==== 1/2 ====
    POSITION ....: Technischer Redakteur
    FIRMA .......: Hansa Pumpen GmbH
    PLZ/ORT .....: 21079 Hamburg
    URL .........: https://jobrobot.example/show.php?jid=881

    ==== 2/2 ====
    POSITION ....: CAD-Konstruktion
    FIRMA .......: Werft am Deich
    PLZ/ORT .....: 26723 Emden
    URL .........: https://jobrobot.example/show.php?jid=882
  jobs:
    - Technischer Redakteur | Hansa Pumpen GmbH | 21079 Hamburg | jid=881
    - CAD-Konstruktion | Werft am Deich | 26723 Emden | jid=882
- name: the same cards for desktop and for phones
  from: Dual <alerts@dual.example>
  subject: New jobs in Oslo
  html: |
    <div class="desktop"><div><a href="https://c.dual.example/d1">Harbour Pilot</a><p>Fjord Services AS</p><p>Oslo</p></div><div><a href="https://c.dual.example/d2">Marine Engineer</a><p>Nordkyst</p><p>Drammen</p></div></div>
    <div class="mobile"><div><a href="https://c.dual.example/m1">Harbour Pilot</a><p>Fjord Services AS</p><p>Oslo</p></div><div><a href="https://c.dual.example/m2">Marine Engineer</a><p>Nordkyst</p><p>Drammen</p></div></div>
  jobs:
    - Harbour Pilot | Fjord Services AS | Oslo | d1
    - Marine Engineer | Nordkyst | Drammen | d2
- name: trades with no known occupation and opaque links
  from: Handwerk Jobs <jobs@handwerk.example>
  subject: Neue Stellen in deiner Nähe
  html: |
    <div><a href="https://c.handwerk.example/z1"><b>Dachdecker</b></a><br>First &amp; Traufe<br>Eberbach</div>
    <div><a href="https://c.handwerk.example/z2"><b>Fliesenleger</b></a><br>Kachelwerk Huber<br>Mosbach</div>
    <div><a href="https://c.handwerk.example/z3"><b>Gerüstbauer</b></a><br>Hoch Hinaus<br>Sinsheim</div>
    <a href="https://c.handwerk.example/u">Abmelden</a>
  jobs:
    - Dachdecker | First & Traufe | Eberbach | z1
    - Fliesenleger | Kachelwerk Huber | Mosbach | z2
    - Gerüstbauer | Hoch Hinaus | Sinsheim | z3
- name: the company sucht the title
  from: Regiojobs <mail@regiojobs.example>
  subject: Ihr Job-Newsletter
  html: |
    <div><p>Bäckerei Korn sucht</p><h2><a href="https://regiojobs.example/job/31">Verkäuferin in Teilzeit</a></h2><p>in Passau</p></div>
    <div><p>Autohaus Inn GmbH sucht</p><h2><a href="https://regiojobs.example/job/32">Kfz-Mechatroniker (m/w/d)</a></h2><p>in Vilshofen</p></div>
  jobs:
    - Verkäuferin in Teilzeit | Bäckerei Korn | Passau | job/31
    - Kfz-Mechatroniker (m/w/d) | Autohaus Inn GmbH | Vilshofen | job/32
- name: one job in a sentence
  from: Scout <scout@scout.example>
  subject: A new job matches your search
  html: |
    <p>Hi Robin,</p><p>Good news, we found a new job that matches your saved search: <a href="https://scout.example/jobs/7788">Clinical Trial Manager</a> at <b>Avena Pharma</b> in Cambridge.</p><p><a href="https://scout.example/unsubscribe">Unsubscribe</a></p>
  jobs: [Clinical Trial Manager | Avena Pharma | Cambridge | jobs/7788]
- name: a featured job above a plain list
  from: Techboard <alerts@techboard.example>
  subject: Python jobs
  html: |
    <div><span>FEATURED</span><h1>Principal Engineer, Storage</h1><h4>Cobalt Cloud</h4><p>Berlin or remote</p><p>We store exabytes and want you to help us store more of them.</p><a href="https://c.techboard.example/f1">Check it out</a></div>
    <h2>More for you</h2><table><tr><td><a href="https://c.techboard.example/a1">Django Developer</a></td><td>Inkwell</td><td>Vienna</td><td>3d</td></tr><tr><td><a href="https://c.techboard.example/a2">ML Ops</a></td><td>Sprout AI</td><td>Tallinn</td><td>5d</td></tr></table>
  jobs:
    - Principal Engineer, Storage | Cobalt Cloud | Berlin or remote | f1
    - Django Developer | Inkwell | Vienna | a1
    - ML Ops | Sprout AI | Tallinn | a2
- name: one card lacks its company and one its place
  from: Werkplatz <noreply@werkplatz.example>
  subject: Neue Jobs
  html: |
    <div><a href="https://werkplatz.example/job/1001">HR Business Partner</a><p class="c">Alpina Versicherungen</p><p>Luzern</p></div>
    <div><a href="https://werkplatz.example/job/1002">Lohnbuchhalterin</a><p>Bern</p></div>
    <div><a href="https://werkplatz.example/job/1003">Recruiter</a><p class="c">Basel Chemie AG</p></div>
    <p>Diese E-Mail wurde an robin@example.org gesendet.</p>
  jobs:
    - HR Business Partner | Alpina Versicherungen | Luzern | job/1001
    - "Lohnbuchhalterin |  | Bern | job/1002"
    - "Recruiter | Basel Chemie AG |  | job/1003"
- name: spacer rows between flat rows
  from: Cadres <alertes@cadres.example>
  subject: 2 offres correspondent à votre recherche
  html: |
    <table><tr><td style="color:#036;font-size:16px"><a href="https://n.cadres.example/r/?id=h1,a,b&p1=1">Contrôleur de gestion F/H</a></td></tr><tr><td>ACIERS DU RHONE</td></tr><tr><td>CDI | Vienne - 38 | 45 - 50 k€ brut annuel</td></tr><tr><td height="20">&nbsp;</td></tr>
    <tr><td style="color:#036;font-size:16px"><a href="https://n.cadres.example/r/?id=h1,a,c&p1=2">DAF adjoint F/H</a></td></tr><tr><td>Cabinet Martin - Recrutement</td></tr><tr><td>CDD | Villeurbanne - 69 | A négocier</td></tr><tr><td height="20">&nbsp;</td></tr>
    <tr><td>Bonne recherche !</td></tr></table>
  jobs:
    - Contrôleur de gestion F/H | ACIERS DU RHONE | Vienne - 38 | h1,a,b
    - DAF adjoint F/H | Cabinet Martin - Recrutement | Villeurbanne - 69 | h1,a,c
- name: text with company and title on the first line
  from: jobs@listserv.example
  subject: "[vacancies] Weekly digest"
  text: |
    Coastal Trust - Ranger (Whitby)
    Details: https://listserv.example/v/901

    Northern Museums Ltd - Collections Officer (Leeds)
    Details: https://listserv.example/v/902

    Harrow Arts - Front of House Manager (London)
    Details: https://listserv.example/v/903

    To leave this list, visit https://listserv.example/leave
  jobs:
    - Ranger | Coastal Trust | Whitby | v/901
    - Collections Officer | Northern Museums Ltd | Leeds | v/902
    - Front of House Manager | Harrow Arts | London | v/903
- name: a button above its title
  from: Flexwork <jobs@flexwork.example>
  subject: Shifts and jobs near you
  html: |
    <table><tr><td align="right"><a href="https://flexwork.example/job/61">View</a></td><td><b>Kitchen Porter</b><br>The Mill<br>Derby</td></tr>
    <tr><td align="right"><a href="https://flexwork.example/job/62">View</a></td><td><b>Delivery Driver</b><br>Parcelo<br>Belper</td></tr></table>
  jobs:
    - Kitchen Porter | The Mill | Derby | job/61
    - Delivery Driver | Parcelo | Belper | job/62
- name: the saved search is repeated as a heading
  from: Werkplatz <noreply@werkplatz.example>
  subject: 1 neuer Job für Projektleiter in Zürich
  html: |
    <div><h1>Projektleiter</h1><p>Zürich, 25 km</p></div><div><p><b>Projektleitung Tiefbau 80–100%</b></p><p>Grab &amp; Partner</p><p>Zürich-Oerlikon</p><p><a href="https://c.werkplatz.example/x1">Details</a> | <a href="https://c.werkplatz.example/x2">Merken</a></p></div>
  jobs: [Projektleitung Tiefbau 80–100% | Grab & Partner | Zürich-Oerlikon | x1]
- name: German network digest in text with a promotion
  from: Netzwerk Jobbenachrichtigungen <jobalerts-noreply@netzwerk.example>
  subject: "„Einkäufer“: Rohr & Stahl AG – Strategischer Einkäufer und mehr"
  text: |
    Ihre Jobbenachrichtigung für Einkäufer in Schweiz
    2 neue Jobs entsprechen Ihren Einstellungen.

    Strategischer Einkäufer
    Rohr & Stahl AG
    Emmen, Luzern, Schweiz

    Dieses Unternehmen ist aktiv auf Personalsuche.
    Jobangebot ansehen: https://netzwerk.example/comm/jobs/view/4100000001/?trk=x

    ---------------------------------------------------------

    Procurement Excellence
    Vitalis
    Metropolregion Zürich
    Mit Lebenslauf und Profil bewerben
    Jobangebot ansehen: https://netzwerk.example/comm/jobs/view/4100000002/?trk=x
  jobs:
    - Strategischer Einkäufer | Rohr & Stahl AG | Emmen, Luzern, Schweiz | 4100000001
    - Procurement Excellence | Vitalis | Metropolregion Zürich | 4100000002
- name: cards with skill tags
  from: DevHunt <jobs@devhunt.example>
  subject: New matches for Robin
  html: |
    <div><a href="https://devhunt.example/jobs/go-dev-81"><h3>Go Developer</h3></a><span>Go</span><span>Kubernetes</span><span>AWS</span><p><b>Ferrous</b> · Zurich · Hybrid</p></div>
    <div><a href="https://devhunt.example/jobs/fe-82"><h3>Frontend Engineer</h3></a><span>React</span><span>TypeScript</span><p><b>Lilypad GmbH</b> · Berlin</p></div>
  jobs:
    - Go Developer | Ferrous | Zurich | go-dev-81
    - Frontend Engineer | Lilypad GmbH | Berlin | fe-82
- name: pay before the company
  from: TradeJobs <alerts@tradejobs.example>
  subject: Today's electrician jobs
  html: |
    <table><tr><td><a href="https://t.tradejobs.example/ls/click?upn=q1">Approved Electrician</a><br><b>Salary:</b> £38,000 - £42,000/annum<br><b>Location:</b> Swindon, Wiltshire<br><b>Recruiter:</b> Volt People<br>We are looking for an approved electrician to join a busy team covering the South West... <a href="https://t.tradejobs.example/ls/click?upn=r1">read more</a></td></tr>
    <tr><td><a href="https://t.tradejobs.example/ls/click?upn=q2">Electrical Mate</a><br><b>Salary:</b> £150/day<br><b>Location:</b> Bath<br><b>Recruiter:</b> Sparks Direct Ltd<br>Immediate start on a school refurbishment for someone with their own tools and a card... <a href="https://t.tradejobs.example/ls/click?upn=r2">read more</a></td></tr></table>
  jobs:
    - Approved Electrician | Volt People | Swindon, Wiltshire | q1
    - Electrical Mate | Sparks Direct Ltd | Bath | q2
- name: jobs grouped under their towns
  from: Gastrojobs <abo@gastrojobs.example>
  subject: Ihr Job-Abo
  html: |
    <h2>Davos</h2><p><a href="https://gastrojobs.example/de/jobs/70011">Chef de Rang</a><br>Hotel Arve</p><p><a href="https://gastrojobs.example/de/jobs/70012">Réceptionist/in</a><br>Berghaus Flüela</p>
    <h2>Luzern</h2><p><a href="https://gastrojobs.example/de/jobs/70013">Commis de Cuisine</a><br>Restaurant Schwan</p>
  jobs:
    - "Chef de Rang | Hotel Arve |  | 70011"
    - "Réceptionist/in | Berghaus Flüela |  | 70012"
    - "Commis de Cuisine | Restaurant Schwan |  | 70013"
- name: tab-separated text
  from: noreply@kanton.example
  subject: Stellenabo
  text: "Neue Stellen:\n\nJuristin/Jurist 80%\tDepartement des Innern\tAarau\thttps://kanton.example/stellen/9001\nWildhüter/in\tAmt für Wald\tFrick\thttps://kanton.example/stellen/9002\n"
  jobs:
    - Juristin/Jurist 80% | Departement des Innern | Aarau | 9001
    - Wildhüter/in | Amt für Wald | Frick | 9002
- name: French text with a slash
  from: Emploi Public <ne-pas-repondre@emploipublic.example>
  subject: "Alerte : 2 résultats"
  text: |
    Bonjour,

    > Agent d'accueil (h/f)
    Mairie de Sète / Hérault (34)
    Publiée le 03/01/2027
    Consulter l'offre : https://emploipublic.example/o/2027-118

    > Bibliothécaire
    Communauté de communes du Pic / Gard (30)
    Publiée le 03/01/2027
    Consulter l'offre : https://emploipublic.example/o/2027-119
  jobs:
    - Agent d'accueil (h/f) | Mairie de Sète | Hérault (34) | 2027-118
    - Bibliothécaire | Communauté de communes du Pic | Gard (30) | 2027-119
- name: Outlook's markup with a conditional button
  from: CareerNet <jobs@careernet.example>
  subject: Recommended for you
  html: |
    <div><p class=MsoNormal><b><span><a href="https://careernet.example/job/8801"><span>Office </span><span>Manager</span></a><o:p></o:p></span></b></p><p class=MsoNormal><span>Birch Legal LLP<o:p></o:p></span></p><p class=MsoNormal><span>Leeds<o:p>&nbsp;</o:p></span></p><!--[if mso]><v:roundrect href="https://careernet.example/job/8801">View</v:roundrect><![endif]--></div>
    <div><p class=MsoNormal><b><span><a href="https://careernet.example/job/8802"><span>Legal Secretary</span></a><o:p></o:p></span></b></p><p class=MsoNormal><span>Holt &amp; Ray<o:p></o:p></span></p><p class=MsoNormal><span>York</span></p></div>
  jobs:
    - Office Manager | Birch Legal LLP | Leeds | 8801
    - Legal Secretary | Holt & Ray | York | 8802
- name: a highlighted search word in a span
  from: Aggregator <alert@aggregator.example>
  subject: nurse jobs in Leeds
  html: |
    <div><a href="https://aggregator.example/away/111">Staff <span style="background:#ff0">Nurse</span> - Theatres</a><div>Aire Clinic - Leeds</div><div>... experienced <b>nurse</b> to join our theatre team ...</div></div>
    <div><a href="https://aggregator.example/away/112"><span style="background:#ff0">Nurse</span> <span>Practitioner</span></a><div>Dales Health - Otley</div><div>... the <b>nurse</b> will run clinics ...</div></div>
  jobs:
    - Staff Nurse - Theatres | Aire Clinic | Leeds | away/111
    - Nurse Practitioner | Dales Health | Otley | away/112
- name: company names that sound like occupations or places
  from: Werkplatz <noreply@werkplatz.example>
  subject: 3 neue Stellen
  html: |
    <div><p>Meier Architekten</p><p><b>Bauleitung</b></p><p>Chur</p><a href="https://werkplatz.example/job/2101">Ansehen</a></div>
    <div><p>Bernina Re</p><p><b>Underwriter Property</b></p><p>Opfikon</p><a href="https://werkplatz.example/job/2102">Ansehen</a></div>
    <div><p>Expert Systems</p><p><b>Customer Success</b></p><p>Bern</p><a href="https://werkplatz.example/job/2103">Ansehen</a></div>
  jobs:
    - Bauleitung | Meier Architekten | Chur | 2101
    - Underwriter Property | Bernina Re | Opfikon | 2102
    - Customer Success | Expert Systems | Bern | 2103
- name: text made from HTML, with teasers and a menu
  from: Werkplatz <noreply@werkplatz.example>
  subject: Neue Jobs
  text: |
    Teamleiter Lager (m/w/d) <https://c.werkplatz.example/t1>
    Rheinlager AG
    Basel
    Als Teamleiter Lager (m/w/d) planst du die Schichten und... mehr <https://c.werkplatz.example/m1>
    Disponent (m/w/d) <https://c.werkplatz.example/t2>
    Cargo Nord GmbH
    Kiel
    Als Disponent (m/w/d) steuerst du unseren Fuhrpark mit... mehr <https://c.werkplatz.example/m2>
    Offen für Angebote <https://c.werkplatz.example/s1>
    Gerade zufrieden <https://c.werkplatz.example/s2>
  jobs:
    - Teamleiter Lager (m/w/d) | Rheinlager AG | Basel | t1
    - Disponent (m/w/d) | Cargo Nord GmbH | Kiel | t2
