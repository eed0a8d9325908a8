<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridpress">
    <comment>Gridpress book</comment>
    <icon name="gridpress"/>
    <glob pattern="*.gridpress"/>
  </mime-type>
</mime-info>
