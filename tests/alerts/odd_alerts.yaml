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
