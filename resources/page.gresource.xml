<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/acetate/Acetate">
    <file>page/bill.js</file>
    <file>page/common.js</file>
    <file>page/fields.js</file>
    <file>page/forms.css</file>
    <file>page/letter.js</file>
    <file>page/main.js</file>
    <file>page/map.css</file>
    <file>page/map.js</file>
    <file>page/marks.js</file>
    <file>page/orders.js</file>
    <file>page/page.css</file>
    <file>page/pins.js</file>
    <file>page/places.js</file>
    <file>page/reach.js</file>
    <file>page/report.css</file>
    <file>page/roads.js</file>
    <file>page/sequence.js</file>
    <file>page/sketch.js</file>
  </gresource>
</gresources>
