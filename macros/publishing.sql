{# The project's hooks. The work is in anomaly_warehouse.publishing, reached through the plugin. #}

{% macro before_run() %}
    {% if execute and flags.WHICH in ['build', 'run', 'seed', 'test', 'retry'] %}
        {% do anomaly_warehouse.check_surroundings() %}
        {% do anomaly_warehouse.call_hook('before_run', {'selected': selected_resources}) %}
    {% endif %}
{% endmacro %}


{% macro check_surroundings() %}
    {% if 'anomaly_warehouse.plugin' not in (target.plugins or []) | map(attribute='module') %}
        {{ exceptions.raise_compiler_error(
            'Add `plugins: [{module: anomaly_warehouse.plugin}]` to the target ' ~ target.name
            ~ ' in profiles.yml.') }}
    {% endif %}
    {% set faults = anomaly_warehouse.call_hook(
        'check_surroundings', {'is_package': project_name != 'anomaly_warehouse'}
    ) %}
    {% if faults %}
        {{ exceptions.raise_compiler_error(faults) }}
    {% endif %}
{% endmacro %}


{% macro after_run(results) %}
    {% if execute and flags.WHICH in ['build', 'run', 'seed', 'test', 'retry'] %}
        {% set run = {
            'as_of': anomaly_warehouse.as_of(),
            'passed': [], 'failed': [], 'marts': {},
            'catalog': graph.nodes['model.anomaly_warehouse.characteristic_catalog'].relation_name,
        } %}
        {% for result in results %}
            {% if result.status in ['success', 'pass', 'warn'] %}
                {% do run.passed.append(result.node.unique_id) %}
            {% elif result.status in ['error', 'fail'] %}
                {% do run.failed.append(result.node.unique_id) %}
            {% endif %}
        {% endfor %}
        {% for id, node in graph.nodes.items() if anomaly_warehouse.is_published(node) %}
            {% set columns = {} %}
            {% for name, column in node.columns.items() %}
                {% do columns.update({name: column.description}) %}
            {% endfor %}
            {% do run.marts.update({id: {
                'name': node.alias, 'relation': node.relation_name,
                'description': node.description, 'columns': columns,
                'columns_from_catalog': node.config.meta.get('columns_from_catalog', false),
            }}) %}
        {% endfor %}
        {% do log(anomaly_warehouse.call_hook('after_run', run), info=true) %}
    {% endif %}
{% endmacro %}


{# Another project's marts are its own business, unless it asks for them to be published. #}
{% macro is_published(node) %}
    {{ return(node.resource_type == 'model' and node.config.meta.get(
        'is_published', node.package_name == 'anomaly_warehouse' and node.config.schema == 'marts'
    )) }}
{% endmacro %}


{% macro call_hook(name, run) %}
    {% set nodes = {} %}
    {% for id, node in graph.nodes.items() if node.resource_type in ['model', 'seed', 'test'] %}
        {% set parents = node.depends_on.get('nodes', []) %}
        {% do nodes.update({id: {
            'parents': parents,
            'checksum': node.checksum.checksum,
            'is_inlined': node.config.materialized == 'ephemeral',
            'is_required': node.package_name == 'anomaly_warehouse'
                or anomaly_warehouse.is_published(node),
        }}) %}
    {% endfor %}
    {% set settings = {} %}
    {% for key, value in invocation_args_dict.get('vars', {}).items() %}
        {% do settings.update({key: value | string}) %}
    {% endfor %}
    {% do settings.update({'as_of': anomaly_warehouse.as_of()}) %}
    {# Only a seed knows which folder its package is in. #}
    {% set folders = graph.nodes.values()
        | selectattr('resource_type', 'eq', 'seed')
        | selectattr('package_name', 'eq', 'anomaly_warehouse')
        | map(attribute='root_path') | unique | list %}
    {% set message = tojson(dict(
        run, nodes=nodes, settings=settings, project=invocation_args_dict.project_dir,
        folders=folders, invocation=invocation_id
    )) %}
    {{ return(run_query(
        'select anomaly_' ~ name ~ '(' ~ anomaly_warehouse.text(message) ~ ')'
    ).rows[0][0]) }}
{% endmacro %}
