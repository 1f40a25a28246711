<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wakka-replay">
    <comment>Wakka replay</comment>
    <icon name="wakka"/>
    <glob pattern="*.wakka"/>
    <magic><match type="string" offset="0" value="WAKKA\r\n\x1a"/></magic>
  </mime-type>
  <mime-type type="text/x-wakka-maze">
    <comment>Wakka maze</comment>
    <icon name="wakka"/>
    <glob pattern="*.maze"/>
    <sub-class-of type="text/plain"/>
  </mime-type>
  <mime-type type="text/x-wakka-series">
    <comment>Wakka series of mazes</comment>
    <icon name="wakka"/>
    <glob pattern="*.series"/>
    <sub-class-of type="text/plain"/>
  </mime-type>
  <mime-type type="text/x-wakka-pattern">
    <comment>Wakka pattern</comment>
    <icon name="wakka"/>
    <glob pattern="*.pattern"/>
    <sub-class-of type="text/plain"/>
  </mime-type>
</mime-info>
