import type { SentenceTable } from "./table.ts";

export const spanish: SentenceTable = {
  robots: `
    Quien emplee spiders para reproducir las fichas de este directorio incumple las presentes Condiciones.
    ¿Puedo leer vuestros precios con un bot? No, salvo que hayas firmado un acuerdo con nosotros.
    Se excluye todo acceso al Sitio a través de bots.
    No podés descargar las notas con herramientas automáticas.
    Está prohibido utilizar programas que copien automáticamente el contenido del sitio.
    Se prohíbe el uso de bots.
    No está permitido acceder al sitio por medios automatizados.
    El Usuario se compromete a no utilizar robots ni arañas.
    El acceso automatizado requiere nuestra autorización previa.
    Ningún robot podrá acceder al sitio, salvo los motores de búsqueda.
    No utilices bots en nuestra web.
    El Usuario deberá abstenerse de emplear rastreadores.
    El usuario no podrá usar arañas ni otros medios automáticos.
    No se autoriza el uso de arañas ni de robots.
    Están prohibidos los bots.
  `,
  scraping: `
    ¿Puedo scrapear las reseñas? No. Solo pueden hacerlo nuestros socios.
    El scraping está prohibido.
    No permitimos el web scraping.
    El scraping constituye un incumplimiento de estas condiciones.
    El web scraping dará lugar a la suspensión de la cuenta.
    Para hacer scraping del sitio es imprescindible un acuerdo de licencia.
  `,
  "data-extraction": `
    Está prohibida la recolección automática de datos del Portal.
    Queda prohibida la extracción de datos del sitio web.
    No se permite la recopilación automatizada de contenidos.
    El usuario no podrá reutilizar una parte sustancial de la base de datos.
    Se prohíbe extraer o reutilizar los contenidos de la base de datos.
  `,
  "price-monitoring": `
    Queda prohibido monitorizar los precios de la tienda.
    No se puede usar el sitio para comparar precios con fines comerciales.
  `,
  "tdm-reservation": `
    El titular se reserva los derechos de minería de textos y datos.
    Nos oponemos a la minería de textos y datos.
  `,
  "no-copying": `
    Queda prohibida la reproducción total o parcial de los contenidos.
    Las imágenes no pueden copiarse sin nuestro permiso.
    Ninguna parte de este sitio puede ser reproducida.
  `,
  "personal-use": `
    No está permitido aprovechar el contenido del sitio para actividades comerciales.
    La licencia de uso de los materiales del Portal se limita a fines no lucrativos.
    El contenido es solo para uso personal.
    El usuario puede utilizar el sitio únicamente con fines no comerciales.
  `,
  review: `
    Está prohibido usar bots que generen una carga excesiva en el sitio.
    Se prohíbe el scraping para entrenar modelos de inteligencia artificial.
  `,
  none: `
    Utilizamos programas que guardan los datos del sitio cada noche.
    El scraping está permitido.
    No prohibimos el scraping del sitio.
    Los robots de cocina no pueden devolverse.
    Está prohibido realizar pedidos mediante bots.
    Queda prohibido recopilar datos personales de otros usuarios.
    Utilizamos herramientas automatizadas para supervisar el sitio.
    Todos los contenidos son propiedad de la empresa.
    La empresa se reserva el derecho de modificar los precios.
    El robot aspirador no debe usarse en exteriores.
    El scraping no está prohibido.
    No utilizamos bots.
    No puedes compartir los precios de tu cuenta de empresa.
  `,
};
