import type { Lexicon } from "./lexicon.ts";

export const spanish: Lexicon = {
  code: "es",
  commonWords: `el la los las de del y o u a al en un una que por para con sin no se su sus es son está lo le este esta
    estos cualquier como ser puede podrá usted nuestro nuestra sitio datos usuario uso contenido contenidos queda
    prohibido prohibida si`,
  ownLetters: "ñ",
  abbreviations: "art ej pág núm sr sra ud avda",
  negatesLate: false,
  vocabulary: {
    not: "no, ni, nunca|jamás, tampoco, puede|pueden|podría|podrían no",
    none: "ningún|ninguna|ninguno, nadie, nada, en ningún caso, bajo ningún concepto",
    may: "puede|puedes|pueden|podemos|podéis|podr*, podrán|podrá, podés, puedo",
    must: `debe|debes|deben|deberá|deberás|deberán, compromete*, obliga|obligas|obligan, acepta|aceptas, acuerda
      te|le|les pedimos|rogamos, rogamos, por favor, debés|tenés, garantiza|garantizas|declara|declaras que`,
    will: "va|vas|van a",
    mustNot: "abstener*|abstendr*|absteng*|abstien*, opone|oponemos, deneg*|denieg*, licencia ~ excluye|excluyen",
    allowed: `permitid*|permite|permiten|permitimos, autorizad*|autoriza|autorizan|autorizamos, facultad*, admite*
      tolera*, tiene|tienes|tienen derecho, concede*|otorga*|confiere, bienvenid*
      da|dan|damos|doy ~ permiso|consentimiento, consiente|consentimos|consienten, tiene|tienen permiso|autorización`,
    forbidden: `prohib*, vedad*|vetad*, es|son ~ ilícit*|ilegal*, queda|quedan ~ excluid*
      constitu*|considera*|supone|supondrá ~ ~ infracción|incumplimiento|violación|vulneración
      contrari* a ~ condiciones|términos, considera* ~ uso|usos ilícit*|indebid*|abusiv*|no
      fuera del|de ~ derecho|licencia, carece|carecen de autorización|permiso, se excluye|excluyen
      son conductas|usos|actividades no autorizad*|permitid*, conductas|usos|actividades no autorizad*
      lo impide|impiden, incumple|infringe|vulnera ~ ~ condiciones|términos`,
    reserves: "reserva|reservan|reservamos|reservad*",
    requires: `requier*|requerir*, necesit*|necesari*|imprescindible*, precisa*, exige*, sujet*|supeditad*, obtener|contar, hace falta
      obtención, pedir|pide|solicitar|solicite, requier*|necesit*|sujet* ~ ~ licencia
      sujet* a la obtención de una licencia, recabar, deberá|debe|debes ~ obtener|pedir|solicitar|recabar
      contar ~ con una licencia, obtener|solicitar ~ licencia`,
    consent: `consentimiento, autorización, permiso, aprobación, requier*|necesit*|sujet* ~ ~ licencia
      sujet* a la obtención de una licencia, visto bueno, conformidad, beneplácito, acuerdo escrito|previo|expreso
      acuerdo por escrito, acuerdo de licencia, contar ~ con una licencia, firm* ~ acuerdo|contrato
      obtener|solicitar ~ licencia, licencia específica|previa|expresa, convenio`,
    licence: "licencia*",
    right: "derecho",
    covers: "incluye|incluyen, comprende, abarca, extiende",
    disclaims: "responsab*, responde|responderá, garantiza*, puede|pueden|podría|podrían no",
    penalty: `suspen*|cancel*|bloque*|cerrar|cierre ~ ~ cuenta|cuentas|acceso, acciones legales|judiciales, perseguid*
      será|serán ~ bloquead*|suspendid*|expulsad*|cancelad*|eliminad*
      podrá|podrán ser bloquead*|suspendid*|expulsad*|cancelad*|eliminad*, lugar a la baja|suspensión|cancelación
      conlleva*|supone|supondrá ~ ~ suspensión|bloqueo|cancelación
      causa* de ~ baja|suspensión|cancelación|bloqueo|resolución, penalización|penalizaciones, indemniza*
      lugar al bloqueo`,

    operator: "nosotros, vendedor, empresa, titular, compañía, prestador, *amos|*emos|*imos",
    user: `usted|ustedes, tú, usuario|usuarios, cliente|clientes, comprador, visitante, te|le|les pedimos|rogamos
      rogamos, por favor, quien|quienes, toda persona que`,
    and: "y|e, o|u, ni, y o, así como",
    but: "pero, sin embargo, no obstante, sino, aunque",
    except: "salvo, excepto, a|con excepción, distint* de|del|a|al, fuera de",
    if: "si, cuando, en caso de que, a menos que, a no ser que, en caso de, quien|quienes, toda persona que",
    provided: "siempre que, siempre y cuando, a condición de que?",
    despite: "incluso si, independientemente, ni siquiera para|si",
    which: "que, cual|cuales, cuyo|cuya, ",
    including: `incluid*|incluyendo|incluso, en particular, por ejemplo, tales como, como, entre otros, especialmente
      ya sea`,
    only: `solo|solamente, únicamente, exclusivamente, exclusivo, estrictamente, reservad* a|al|para
      se limita|limitan a`,
    with: "con, previo|previa, mediante, a través, por, tras",
    without: "sin, a menos que, a no ser que",
    from: "desde",
    inOrderTo: "para, con el fin|objeto|propósito, con fines, a fin de, con la finalidad",
    these: "esto|este|esta|estos|estas|ello, dicho|dicha|dichos|dichas, tal|tales, su|sus, mismos|mismas",
    them: "ellos|ellas, tales|estas|dichas herramientas",
    following: "siguiente*, a continuación",
    is: "es, son, está|están, será|serán, ha|han",
    means: "significa, entiende, refiere",
    verb: `intentar, realizar, efectuar, llevar, eludir, vulnerar|violar, interferir, enviar, introducir, imponer
      hacer, subas|subir|suba`,
    infinitive: "*ar|*er|*ir",
    neutral: `no solo|exclusiv*|transferible|limitativ*, pero no limitad*|limitativ*|limitándose, o no
      sin limitación|limitarse, decision* automatizad*, tratamiento* automatizad*, nuestro bot, servicio de atención
      no autorizad*, una ~ copia, de|del la? empresa|vendedor|titular|compañía|prestador, todos los derechos
      su|tu consentimiento|autorización`,
    filler: `el|la|los|las|lo, de|del, un|una, a|al, en, se, le, cualquier|cualesquiera, todo|toda|todos|todas
      otro|otra|otros|otras, nuestr*, ser, queda|quedan, expresamente|terminantemente|totalmente, total o parcial*
      parte|partes, directa o indirectamente, de cualquier|ninguna forma|manera|modo, por cualquier medio, por escrito
      expreso|expresa, asimismo|también`,

    crawler: `crawler*, spider*, scraper*, araña*, rastreador*, raspador*, agente* de? software
      software|programa*|herramienta* de extracción`,
    bot: "bot|bots",
    robot: "robot|robots",
    script: "script|scripts",
    automated: "automatizad*|automátic*|automatización, robotizad*",
    human: "manualmente, humanos, usuarios|visitantes|seres humanos, forma|manera|modo manual, personas físicas",
    tool: `medio|medios, herramienta*, sistema|sistemas, software, dispositivo*, programa*, proceso*|procedimiento*
      método*, técnica*|tecnología*, mecanismo*, forma|manera|modo, agente*`,
    program: "herramienta*, software, programa*, dispositivo*, extensión|extensiones",
    scraping: `scraping|scrapping|webscraping|scrapear, crawling, raspado de? web|datos|pantalla, crawl, scrape
      scrapeo, scrapead*, crawlear, harvesting, web harvesting`,
    scrape: "raspar|raspado, rasp*",
    dataMining: "data mining, minería|extracción|minado de datos",
    tdm: "minería de texto|textos, text and data mining, tdm, 2019 790",
    extract: "extraer|extracci*|extraíd*|extraig*|extraerá*, reutiliz*, agregar|agregación",
    collect: "recopil*, recog*, recolec*, recab*",
    download: "descarg*, obtener|obtención, captur*, almacen*, recuper*",
    takes: "copian|copien, extrae|extraen, guarda|guardan|guarde|guarden",
    systematic: "sistemátic*, masiv*, en masa",
    substantial: "sustancial*",
    build: "crear|creación, construir, elaborar, compilar, alimentar, desarroll*, formar",
    monitor: "monitor*, supervis*, vigil*, seguimiento, rastre|rastrear|rastreo, compara*|compare*, análisis|analiz*",
    access: `acces*|acced*, naveg*, consult*, rastrear|rastreo, interactu*, visitar, solicitudes|peticiones, entrar en
      leer|lectura`,
    index: "indexa*|indexe*",
    use: `utiliz*, usar|usa|use|uses|uso|usad*|usando|usará*|usamos, emple*, explot*, valerse, recurrir, usar*
      utilizarse, ganar dinero, lucrarse|lucrarte, aprovechar*`,
    copy: `copia|copie, copiar*|copiad*, reproduc*|reproduz*, duplic*, republic*, redistribu*, copies|copien|copiéis
      reutilizarl*, plagi*, republiqu*`,
    share: "distribu*, difund*|difusión, publicar|publicación, comunicación pública, transform*, modific*",
    decompile: "descompil*, desensambl*, ingeniería inversa",

    site: `sitio|sitios, web, servicio|servicios, plataforma*, portal, página*, aplicación|app, tienda, servidor*
      otro|otros|otra|otras sitio|sitios|web|webs|página*, sitios web? de terceros, blog, dominio, mercado|marketplace
      directorio, diario|revista, foro`,
    otherSite: "otro|otros|otra|otras sitio|sitios|web|webs|página*, sitios web? de terceros",
    content: `contenido*, material*, texto*, imagen|imágenes, foto*, descripci*, anuncios, obras, catálogo*, elemento*
      esta publicación, diseños, fichas de producto*, recetas, reseñas, los|nuestros|sus artículos de|del|publicados
      fichas, ilustraciones, noticias, publicaciones, entradas del blog, los artículos, opiniones, tutoriales, guías
      notas, vídeo*|video*, patrones`,
    data: "datos|dato, información|informaciones",
    database: "base|bases de datos",
    price: "precio*, tarifa*",
    personalData:
      "datos|información personal*, datos de carácter personal, direcci* de correo, correos electrónicos, contraseña*, perfiles",
    people: "usuarios, personas, miembros, clientes, quien|quienes, toda persona que",
    othersContent: "derechos ~ ~ terceros, ajen*, tu|tus contenido*",
    otherProperty: `marca|marcas, logo*, código fuente, software, entradas|billete*, cupon*|vale|vales, cuenta|cuentas
      actualizaci*, factura|facturas`,
    goods: `producto*, artículos, aspirador*, cocina, juguete*, cortacésped*, devol*|devuel*, garantía, reembols*
      el|este|del robot`,
    likeness: "color|colores, fielmente",
    abuse: "virus, gusano*, malware, spam*, difamatori*, ofensiv*, obscen*, pornográf*",

    anyPurpose: "con|para cualquier|ningún fin|finalidad|propósito, por cualquier motivo",
    otherPurpose: `pedido*, compra|compras|comprar, carrito, reservas, registr*, crear|creación ~ cuenta*, vot*
      concurso*, sorteo*, jueg*, particip*, puja*, comentario*, mensaje*, clic*, trampa*, manipul*, fraud*, interferir
      dañ*, perjudic*, publicar|escribir|dejar reseña*, subas|subir|suba`,
    personalUse: `uso|fines|utilización|ámbito ~ personal*|privad*|particular, no comercial*
      título ~ personal|particular|privado, sin ánimo|fines|fin de lucro, sin fines comerciales
      con|para fines ~ personales|privados|particulares, no lucrativ*, uso doméstico, no exista|haya ánimo de lucro`,
    commercial: `fines|fin|uso|finalidad|explotación|propósito* ~ comercial*|lucrativ*, lucro, comercialmente
      uso|fines ~ personal*|privad* o|y|como comercial*|profesional*, explotación comercial
      con|para fines ~ personales|privados o|y comerciales|profesionales
      fines|uso|finalidad ~ profesional*|empresarial*, en tu|su negocio, ganar dinero, beneficio económico
      lucrarse|lucrarte, actividad* comercial*|lucrativ*`,
    rate: `excesiv*, irrazonable*, desproporcionad*, sobrecarg*, más solicitudes|peticiones, ser humano
      por segundo|minuto|hora, ralenti*, degrad*, carga, frecuencia, ritmo, satur*`,
    eligibility: "menor|menores de, no acepta|aceptas ~ ~ términos|condiciones",
    robotsTxt: "robots txt, exclusión de robots",
    ai: `inteligencia artificial, ia, aprendizaje automático, modelo* de lenguaje, red* neuronal*, llm*
      modelo* generativ*
      respuesta*|asistente*|resúmenes de ia, respuesta*|resúmenes generad* por ia`,
    training: "entren*",
    answering: "respuesta*|asistente*|resúmenes de ia, respuesta*|resúmenes generad* por ia",
    searchEngine: "motor* de búsqueda, buscador*",
  },
};
