# Names that the fact check knows. It finds others by their shape and place in the sentence. docs/fact-check.md explains the notation.

# Known even in lower case, at the start of a sentence and among German nouns. An entry with a capital counts only when written with one.
products: Fabric dataiku python Java javascript typescript kotlin scala Rust Go golang Swift Ruby Rails php perl c++ c#
  R matlab fortran cobol abap vba bash powershell sql nosql html css React Angular Vue svelte node.js django Flask
  fastapi Spring laravel .net Flutter android graphql kubernetes docker terraform ansible Puppet Helm jenkins git github
  gitlab openshift linux unix Windows vmware citrix cisco fortinet intune azure aws gcp Snowflake databricks Spark
  hadoop kafka flink Airflow dbt dagster mlflow kubeflow bigquery redshift Synapse postgresql postgres mysql mariadb
  Oracle mongodb redis elasticsearch cassandra rabbitmq grafana prometheus datadog splunk Tableau qlik looker power_bi
  cognos alteryx knime spss stata pandas numpy scikit pytorch tensorflow keras xgboost lightgbm langchain Selenium
  Cypress Playwright jira Confluence servicenow zendesk freshdesk Slack trello Asana Notion sharepoint Excel Word
  powerpoint Outlook Access visio sap Salesforce hubspot pipedrive marketo mailchimp Dynamics navision netsuite Workday
  successfactors personio datev Abacus bexio lexware Sage xero quickbooks cegid silae hyperion lucanet anaplan Bloomberg
  avaloq finnova temenos murex odoo infor proalpha coupa ariba shopify magento wordpress drupal typo3 semrush ahrefs
  matomo photoshop Illustrator indesign Premiere figma Sketch canva Blender Unity autocad revit archicad allplan
  vectorworks solidworks catia creo Inventor ansys abaqus simulink labview eplan tekla navisworks primavera sketchup
  arcgis qgis simatic codesys twincat heidenhain fanuc sinumerik mastercam kuka Epic cerner meditech systmone emis orbis
  kisim polypoint medifox Opera fidelio protel Micros amadeus moodle westlaw lexisnexis scrum kanban six_sigma kaizen
  itil prince2 togaf haccp Lean shopware woocommerce klaviyo Stripe Intercom Amplitude mixpanel Framer Miro Canvas
  Blackboard Greenhouse Concur Maximo teradata teamcenter Windchill Procore Sentry
employers: inselspital der_Post Deutschen_Bahn La_Poste Royal_Mail google microsoft amazon Apple Meta facebook netflix
  ibm intel nvidia tesla uber airbnb spotify adobe siemens bosch bmw daimler mercedes volkswagen audi porsche
  Continental basf Bayer Allianz telekom lufthansa zalando lidl aldi rewe edeka dhl commerzbank swisscom ubs
  credit_suisse raiffeisen postfinance migros Coop nestlé novartis Roche abb sbb axa helvetia Mobiliar hirslanden
  charité Helios asklepios fresenius deloitte pwc kpmg mckinsey accenture capgemini airbus renault peugeot thales safran
  sanofi danone carrefour decathlon auchan Orange sncf edf engie vinci bouygues accor lvmh oréal bnp tesco sainsbury
  barclays hsbc unilever vodafone pfizer astrazeneca ikea hilton marriott harvard stanford oxford cambridge sorbonne
  insead caritas diakonie
certificates: itil prince2 togaf haccp
# These only look like a product.
lookalikes: go_live Spring_20* access_to R_&_D word_of word_for go_to c_level c_suite
# A maker's name before a product adds no claim: "Microsoft Excel".
makers: microsoft ms adobe apache google amazon atlassian autodesk oracle siemens
# One thing under several names.
aliases:
  - aws amazon_web_services
  - gcp google_cloud google_cloud_platform
  - kubernetes k8s
  - postgresql postgres
  - javascript js
  - go golang
  - node.js nodejs Node
  - react react.js reactjs
  - vue vue.js
  - power_bi powerbi
  - scikit_learn sklearn
  - gdpr dsgvo rgpd
  - plc sps
  - cad cao dao
  - cnc commande_numérique
  - efz cfc
  - vat mwst tva ust
  - gmp bpf
  - eth ethz eidgenössische_technische_hochschule
  - epfl école_polytechnique_fédérale_de_lausanne
  - fhnw fachhochschule_nordwestschweiz
  - hslu hochschule_luzern
  - bfh berner_fachhochschule
  - uzh universität_zürich university_of_zurich
  - unil université_de_lausanne university_of_lausanne
  - unige université_de_genève university_of_geneva
  - hsg universität_st_gallen university_of_st_gallen
  - tum tu_münchen technische_universität_münchen technical_university_of_munich
  - icu intensive_care intensivstation soins_intensifs ips
  - nlp natural_language_processing
  - seo référencement_naturel search_engine_optimisation suchmaschinenoptimierung
# Whoever names the first has used the others.
includes:
  office: excel word powerpoint outlook
  postgresql: sql
  mysql: sql
  github: git
  gitlab: git
  typescript: javascript
  4hana: sap hana
# Capitalised, but no claim.
ordinary: >-
  DSI DRH DAF RSE QHSE HSE CSE CODIR COMEX Code GL MD PM PO SEN SEND CPD ROI OKR ICE TGV ÖV denmark danemark dänemark sweden suède schweden norway norvège norwegen finland finlande finnland iceland greece grèce griechenland turkey turquie türkei hungary hongrie ungarn
  romania roumanie czechia croatia serbia ukraine russia brazil brésil brasilien mexico mexique mexiko argentina chile colombia australia australie australien new_zealand singapore vietnam thailand
  korea pakistan israel egypt morocco maroc marokko tunisia tunisie algérie algeria senegal sénégal nigeria kenya ghana united_kingdom united_states royaume_uni états_unis pays_bas scandinavia
  savoie provence occitanie aquitaine auvergne bourgogne rhône alpes alps jura île_de_france lorraine devon cornwall kent surrey california texas
  Haute A1 A2 B1 B2 C1 C2 muttersprach* LinkedIn Indeed Xing StepStone Treasury Operations Legal Compliance Engineering Product Support Audit I IT AI KI IA ML BI HR RH CV PDF KPI OK PS UK US USA EU UE DACH EMEA NHS KMU PME SME ETI TPE B2B B2C R&D F&E Q&A P&L M&A ROI API UX UI QA QM EDV PC TV FAQ CEO CFO CTO COO GP ERP CRM SaaS ETL CI CD
  LKW PKW FTE ETP CDI CDD CO2 2D 3D Q1 Q2 Q3 Q4 SLA SOP MVP OP A&E STEM MINT EHPAD EMS FH HF ICT DevOps MLOps GmbH AG SA E Mail Internet Web Cloud Online Homeoffice État
  Mr Mrs Ms Dr Frau Herr Herrn Madame Monsieur Mme M Christmas Easter Noël Black_Friday Covid Corona
  monday* tuesday* wednesday* thursday* friday* saturday* sunday* montag* dienstag* mittwoch* donnerstag* freitag* samstag* sonntag*
  swiss british european american irish scottish austrian belgian canadian nordic asian african schweizer europe europa asia asien asie africa afrika afrique america amerika amérique
  switzerland schweiz suisse romandie deutschschweiz westschweiz germany deutschland allemagne austria österreich autriche france frankreich italy italien italie spain spanien espagne england angleterre
  britain grossbritannien scotland wales ireland irland belgium belgien belgique netherlands niederlande luxembourg luxemburg poland polen pologne portugal canada kanada china chine india indien inde japan
  yorkshire midlands bavaria bayern bretagne normandie alsace tessin wallis valais vaud aargau north south east west
places:
  - zürich zurich zuerich
  - bern berne berner
  - basel bâle basle basler
  - genf geneva genève
  - luzern lucerne
  - biel bienne
  - freiburg fribourg brisgau breisgau
  - neuenburg neuchâtel
  - münchen munich münchner
  - köln cologne
  - wien vienna vienne
  - hamburg hambourg
  - frankfurt francfort
  - nürnberg nuremberg
  - hannover hanover hanovre
  - aachen aix_la_chapelle
  - london londres
  - edinburgh édimbourg
  - brüssel brussels bruxelles
  - strassburg strasbourg
  - mailand milan milano
  - rom rome roma
  - lissabon lisbon lisbonne lisboa
  - warschau warsaw varsovie
  - danzig gdansk gdańsk
  - chur coire
  - thun thoune
  - solothurn soleure
  - zug zoug
  - sitten sion
  - mainz mayence
  - lüttich liège
  - krakau krakow cracovie
  - prag prague
  - kopenhagen copenhagen copenhague
towns: >-
  lausanne winterthur gallen aarau olten lugano baden berlin stuttgart düsseldorf dortmund leipzig dresden bremen karlsruhe mannheim bonn münster kassel kiel augsburg ulm graz linz
  salzburg innsbruck paris lyon marseille toulouse bordeaux lille nantes rennes grenoble montpellier dijon montréal manchester birmingham leeds york bristol liverpool glasgow sheffield cardiff dublin
  newcastle nottingham new_york boston chicago seattle toronto amsterdam madrid barcelona singapur dubai
legal_forms: AG GmbH SA SAS SARL Sàrl KG SE eG Ltd Limited plc Inc LLC LLP Corp Co Group Gruppe Groupe Holding Genossenschaft
# Kinds of institution, which a letter may translate: "University of Bern" is "Universität Bern".
institutions:
  university: University Universität université Uni *hochschule Hochschule College Polytechnic École haute_école Institut Institute TU FH ETH EPFL IUT Academy Akademie School *schule Lycée Gymnasium
  hospital: Hospital Infirmary Clinic *spital *klinik *klinikum *krankenhaus Hôpital hôpitaux Clinique CHU centre_hospitalier
  bank: Bank *bank Banque Sparkasse
  hotel: Hotel Hôtel Restaurant Brasserie Gasthof Gasthaus
  company: Groupe Firma Kanzlei Agentur Stadtwerke Stiftung
# Parts of an institution's name that translation adds or drops.
fillers: applied sciences technical technische technischen technology federal cantonal state teaching
# Words after which a German capitalised word is a name: "die Software Abacus".
classifiers: "*software *system *programm tool *plattform framework firma unternehmen konzern startup arbeitgeber *sprache *datenbank"
